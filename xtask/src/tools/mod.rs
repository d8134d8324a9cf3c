//! Installs tools. Each function does nothing when its tool is there already, and afterwards
//! [`crate::shell::command`] finds it.
//!
//! A tool comes from the machine if it has it, else from conda-forge if there is a conda client,
//! else from rustup or its language's registry. Only Debian packages go outside the cache folder.

pub mod apt;
mod conda;
pub mod node;
pub mod python;
pub mod rust;
pub mod web;

use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;

use crate::files;

/// Runs `install` unless `folder` holds a finished installation of this same `recipe`.
/// One that was interrupted, or came from another recipe, is cleared away first.
pub fn install_once(
    folder: &Path,
    recipe: &str,
    install: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let receipt = folder.join(".installed");
    let installed = || fs::read_to_string(&receipt).is_ok_and(|text| text == recipe);
    if installed() {
        return Ok(());
    }
    // Two clones may want the same tool at the same moment.
    fs::create_dir_all(files::cache())?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let lock = File::create(files::cache().join(format!(".{name}.lock")))?;
    lock.lock()?;
    if !installed() {
        println!("Installing into {}", folder.display());
        files::remove_folder(folder)?;
        install()?;
        files::write(&receipt, recipe)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn installs_again_only_after_a_failure_or_a_new_recipe() -> Result<()> {
        let parent = tempfile::tempdir()?;
        let folder = parent.path().join("test-tool");
        let leftover = folder.join("half");
        let interrupted = install_once(&folder, "1", || {
            files::write(&leftover, "")?;
            bail!("no network")
        });
        assert!(interrupted.is_err());

        let mut installed = Vec::new();
        for recipe in ["1", "1", "2"] {
            install_once(&folder, recipe, || {
                installed.push(recipe);
                Ok(())
            })?;
        }
        assert_eq!(installed, ["1", "2"]);
        assert!(!leftover.exists());
        Ok(())
    }
}
