//! Where things are, and file operations whose errors name the file.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
pub use fs_err::{read, read_to_string as read_text};
use walkdir::WalkDir;

/// The top of the checkout.
pub fn root() -> PathBuf {
    // Cargo says it again at run time, which stays right if the checkout has moved.
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(xtask);
    root.pop();
    root
}

/// The user's home folder.
pub fn home() -> PathBuf {
    env::home_dir().unwrap_or_else(env::temp_dir)
}

/// Where tools are installed. It is outside the checkout, so that every clone shares them.
pub fn cache() -> PathBuf {
    let chosen = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().filter_map(env::var_os);
    let chosen = chosen.map(PathBuf::from).find(|folder| folder.is_absolute());
    chosen.unwrap_or_else(|| home().join(".cache")).join("snakewire")
}

/// Writes a file, and makes its folder if need be.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    path.parent().map_or(Ok(()), fs_err::create_dir_all)?;
    Ok(fs_err::write(path, contents)?)
}

/// Removes a folder, if it is there.
pub fn remove_folder(path: &Path) -> Result<()> {
    if path.exists() {
        fs_err::remove_dir_all(path)?;
    }
    Ok(())
}

/// The files under `folder`, leaving out build output and hidden files other than `.cargo`.
/// The names are relative, use `/` and are sorted, so they are the same on every system.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let hidden = name.starts_with('.') && name != ".cargo";
        entry.depth() == 0 || !(hidden || name == "target" || name == "node_modules")
    };
    for entry in WalkDir::new(folder).into_iter().filter_entry(wanted) {
        let entry = entry?;
        if entry.file_type().is_file() {
            names.push(entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/"));
        }
    }
    names.sort();
    Ok(names)
}

/// Whether `needle` occurs in `bytes`.
pub fn contains(bytes: &[u8], needle: &[u8]) -> bool {
    memchr::memmem::find(bytes, needle).is_some()
}

/// Fails if something that we ship names a folder of the machine that built it.
pub fn check_no_local_paths(name: &str, bytes: &[u8]) -> Result<()> {
    for folder in [root(), cache(), home().join(".cargo"), home().join(".rustup")] {
        // With a name as short as /src, ordinary text would match.
        let folder = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        if folder.len() > 8 && contains(bytes, folder.as_bytes()) {
            bail!("{name} contains the local path {folder}, probably in a panic message.");
        }
    }
    Ok(())
}
