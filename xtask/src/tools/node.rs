//! Node.js and the packages in `package.json`.

use anyhow::{Result, bail};

use super::{conda, install_once};
use crate::files::{self, cache, root};
use crate::shell::{self, Run};

const OLDEST_MAJOR: u32 = 20;

/// Node.js and npm.
pub fn runtime() -> Result<()> {
    let version = shell::command("node").arg("--version").read().unwrap_or_default();
    let major = version.trim_start_matches('v').split('.').next().and_then(|n| n.parse().ok());
    if major >= Some(OLDEST_MAJOR) && shell::find("npm").is_some() {
        return Ok(());
    }
    if !conda::is_available() {
        bail!("This needs Node.js {OLDEST_MAJOR} or later. Install it from https://nodejs.org.");
    }
    let folder = cache().join(format!("nodejs-{OLDEST_MAJOR}"));
    conda::activate(&folder);
    conda::install(&folder, &[&format!("nodejs={OLDEST_MAJOR}")])
}

/// The locked packages, with their programs on the `PATH`.
pub fn packages() -> Result<()> {
    runtime()?;
    let folder = root().join("node_modules");
    let lock = files::read_text(root().join("package-lock.json"))?;
    shell::add_to_path(folder.join(".bin"));
    // The package's own scripts call xtask, so running them here would never end.
    install_once(&folder, &lock, || {
        shell::command("npm").args(["ci", "--include=dev", "--ignore-scripts"]).run()
    })
}
