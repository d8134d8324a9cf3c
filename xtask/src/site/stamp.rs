//! Ties a release's files to each other, so that an update never mixes old and new ones.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use hmac_sha256::Hash;

use crate::files;

/// The programs that are fetched by a script, and not by index.html.
const ON_DEMAND: [&str; 2] = ["embed", "practice"];
const SERVICE_WORKER: &str = "sw.js";

/// Stamps the finished site in `dist`. No file may change afterwards.
pub fn stamp(dist: &Path) -> Result<()> {
    ON_DEMAND.into_iter().try_for_each(|program| name_after_contents(dist, program))?;
    list_files_for_service_worker(dist)
}

/// Generated JavaScript fits only its own WebAssembly, and browsers cache the two separately.
/// Trunk names the page's pair after their contents, but not these.
fn name_after_contents(dist: &Path, program: &str) -> Result<()> {
    let pair = [format!("{program}.js"), format!("{program}_bg.wasm")];
    let [script, wasm] = pair.each_ref().map(|name| files::read(dist.join(name)));
    let stem = format!("{program}-{}", hex::encode(&Hash::hash(&[script?, wasm?].concat())[..8]));
    for old in &pair {
        let new = old.replace(program, &stem);
        fs_err::rename(dist.join(old), dist.join(&new))?;
        for script in files::list(dist)?.iter().filter(|file| file.ends_with(".js")) {
            let path = dist.join(script);
            files::write(&path, files::read_text(&path)?.replace(old, &new))?;
        }
    }
    Ok(())
}

/// Starts the service worker with `self.FILES`, which gives each other file's hash in the form of
/// `fetch`'s `integrity` option. So any change to the site changes the worker, which is what makes
/// a browser update, and the worker can refuse another release's file.
fn list_files_for_service_worker(dist: &Path) -> Result<()> {
    let mut hashes = BTreeMap::new();
    for name in files::list(dist)?.into_iter().filter(|name| name != SERVICE_WORKER) {
        let hash = BASE64_STANDARD.encode(Hash::hash(&files::read(dist.join(&name))?));
        hashes.insert(name, format!("sha256-{hash}"));
    }
    let worker = dist.join(SERVICE_WORKER);
    let (hashes, code) = (serde_json::to_string(&hashes)?, files::read_text(&worker)?);
    files::write(&worker, format!("self.FILES={hashes};\n{code}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Stamps a small site, and returns its file names, loader and service worker.
    fn stamped(image: &str) -> (Vec<String>, String, String) {
        let folder = tempfile::tempdir().unwrap();
        let dist = folder.path();
        for (name, text) in [
            ("snakewire.js", "load('embed.js', 'embed_bg.wasm')"),
            ("embed.js", "a"),
            ("embed_bg.wasm", "bc"),
            ("practice.js", "d"),
            ("practice_bg.wasm", "e"),
            ("firmware/uno.hex", image),
            (SERVICE_WORKER, "work()"),
        ] {
            files::write(&dist.join(name), text).unwrap();
        }
        stamp(dist).unwrap();
        let text = |name| files::read_text(dist.join(name)).unwrap();
        (files::list(dist).unwrap(), text("snakewire.js"), text(SERVICE_WORKER))
    }

    #[test]
    fn the_embed_asks_for_its_webassembly_by_hash() {
        let (names, embed, _) = stamped("");
        assert_eq!(names[0], "embed-ba7816bf8f01cfea.js");
        assert_eq!(embed, "load('embed-ba7816bf8f01cfea.js', 'embed-ba7816bf8f01cfea_bg.wasm')");
    }

    #[test]
    fn the_service_worker_gets_every_other_file_and_changes_with_them() {
        let worker = |image| stamped(image).2;
        let entry = r#""firmware/uno.hex":"sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=""#;
        assert!(worker("abc").contains(entry) && worker("abc").ends_with("};\nwork()"));
        assert_eq!(worker("abc").matches("sha256-").count(), 6);
        assert_eq!(worker("abc"), worker("abc"));
        assert_ne!(worker("abc"), worker("abd"));
    }
}
