//! The store in a browser. Paths under `HOME` are keys of its local storage, and those under
//! `TAB_FOLDER` of its session storage. Any other is a file that the user has opened, which is held in
//! memory, and writing to one offers it as a download.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use web_sys::{Storage, Window};

use crate::files::StorageFault;
use crate::language::msg;

pub const HOME: &str = "petworld:";

/// Each tab has its own, which outlasts a reload.
pub const TAB_FOLDER: Option<&str> = Some("petworld tab:");

/// Local storage has no locks. A person cannot edit in two tabs within one read and write.
pub struct Lock;

impl Lock {
    pub fn wait_for(_: &Path) -> Self {
        Self
    }
}

thread_local! {
    static OPENED: RefCell<BTreeMap<PathBuf, Vec<u8>>> = const { RefCell::new(BTreeMap::new()) };
}

#[wasm_bindgen]
extern "C" {
    /// In web/page.js.
    #[wasm_bindgen(js_namespace = page, catch)]
    fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue>;
}

/// Takes in a file that the user has picked or dropped, and returns the path to read it by.
pub fn hold(name: &str, bytes: Vec<u8>) -> PathBuf {
    OPENED.with_borrow_mut(|opened| {
        // Two pupils may well hand in files of one name.
        let path = Path::new(&opened.len().to_string()).join(name.replace('/', "-"));
        opened.insert(path.clone(), bytes);
        path
    })
}

fn is_for_the_tab(path: &Path) -> bool {
    TAB_FOLDER.is_some_and(|folder| path.starts_with(folder))
}

fn storage(path: &Path) -> io::Result<Storage> {
    let open = if is_for_the_tab(path) { Window::session_storage } else { Window::local_storage };
    let storage = web_sys::window().and_then(|window| open(&window).ok()?);
    storage.ok_or_else(|| {
        io::Error::other(StorageFault(
            msg!("after: This could not be saved:" => "this browser's storage is blocked"),
        ))
    })
}

fn key(path: &Path) -> Option<&str> {
    path.to_str().filter(|_| path.starts_with(HOME) || is_for_the_tab(path))
}

pub fn exists(path: &Path) -> bool {
    read(path, 0).is_ok()
}

pub(super) fn read(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let bytes = match key(path) {
        Some(key) => storage(path)?.get_item(key).ok().flatten().map(String::into_bytes),
        None => OPENED.with_borrow(|opened| opened.get(path).cloned()),
    };
    let mut bytes = bytes.ok_or(io::ErrorKind::NotFound)?;
    bytes.truncate(most as usize);
    Ok(bytes)
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(key) = key(path) {
        let stored = storage(path)?.set_item(key, &String::from_utf8_lossy(bytes));
        return stored.map_err(|_| {
            io::Error::new(
                io::ErrorKind::QuotaExceeded,
                StorageFault(msg!("after: This could not be saved:" => "this browser's storage is full")),
            )
        });
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    download(&name, bytes).map_err(|_| {
        io::Error::other(StorageFault(
            msg!("after: This could not be saved:" => "this browser would not download it"),
        ))
    })?;
    OPENED.with_borrow_mut(|opened| opened.insert(path.to_owned(), bytes.to_vec()));
    Ok(())
}

pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let Ok(storage) = storage(folder) else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.map(PathBuf::from).filter(|path| path.parent() == Some(folder)).collect()
}

/// There are no folders to make, but this is the moment to find that storage is blocked.
pub(super) fn make_folder(folder: &Path) -> io::Result<()> {
    storage(folder).map(drop)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    storage(path)?
        .remove_item(key(path).ok_or(io::ErrorKind::NotFound)?)
        .map_err(|_| io::ErrorKind::PermissionDenied.into())
}
