//! Python packages, in virtual environments of their own.

use std::path::Path;

use anyhow::Result;

use super::{apt, install_once};
use crate::files::{self, cache, root};
use crate::firmware::build_id::HASH;
use crate::shell::{self, Run};

/// The packages in `tests/requirements.txt`. Afterwards `python3` is the one that has them, and
/// their programs are on the `PATH`.
pub fn packages() -> Result<()> {
    let requirements = files::read_text(root().join("tests/requirements.txt"))?;
    // Named after its contents, so that clones on different commits do not undo each other.
    let folder = cache().join(format!("python-{:08x}", HASH.checksum(requirements.as_bytes())));
    environment(&folder, &requirements)
}

/// Installs `requirements`, in the form that pip reads, into `folder`.
pub fn environment(folder: &Path, requirements: &str) -> Result<()> {
    let programs = folder.join(if cfg!(windows) { "Scripts" } else { "bin" });
    install_once(folder, requirements, || {
        if shell::command("python3").args(["-c", "import ensurepip"]).read().is_err() {
            apt::install(&["python3-venv"])?;
        }
        shell::command("python3").args(["-m", "venv"]).arg(folder).run()?;
        let list = folder.join("requirements.txt");
        files::write(&list, requirements)?;
        shell::command(&programs.join("pip").to_string_lossy())
            .args(["install", "--quiet", "--disable-pip-version-check", "--requirement"])
            .arg(list)
            .run()
    })?;
    shell::add_to_path(programs);
    Ok(())
}
