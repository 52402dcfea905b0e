//! The menu bar. An item's id is a chord, and choosing it does what the chord does in the interface.

use tagloom_api::Event;
use tauri::menu::{Menu, MenuEvent, MenuItem, MenuItemBuilder, SubmenuBuilder};
use tauri::{AppHandle, Wry};

use crate::desktop;

const QUIT: &str = "mod+q";
/// In the order of the sidebar, which gives each its number.
const SCREENS: [&str; 8] =
    ["Library", "Autotag", "Review", "Tags", "Folders", "Site", "Fetch", "Sources"];

pub fn build(handle: &AppHandle) -> tauri::Result<Menu<Wry>> {
    let item = |label: &str, chord: &str| item(handle, label, chord);
    let submenu = |title: &str| SubmenuBuilder::new(handle, title);
    let menu = Menu::new(handle)?;
    let settings = item("&Settings…", "mod+,")?;

    let mut file = submenu("&File")
        .item(&item("&Add a Page…", "mod+n")?)
        .separator()
        .item(&item("&Import…", "mod+i")?)
        .item(&item("&Export…", "mod+shift+e")?)
        .separator();
    if cfg!(target_os = "macos") {
        let about = submenu("Tagloom").about(None).separator().item(&settings).separator();
        menu.append(&about.services().hide().hide_others().separator().quit().build()?)?;
        file = file.close_window();
    } else {
        file = file.item(&settings).separator().item(&item("&Quit", QUIT)?);
    }
    menu.append(&file.build()?)?;

    let mut edit = submenu("&Edit")
        .item(&item("&Undo", "mod+z")?)
        .item(&item("&Redo", "mod+shift+z")?)
        .separator();
    // On Linux these items would do nothing; their keys work without them.
    if !cfg!(target_os = "linux") {
        edit = edit.cut().copy().paste().select_all().separator();
    }
    menu.append(&edit.item(&item("&Find", "mod+f")?).build()?)?;

    let mut go =
        submenu("&Go").item(&item("&Back", "mod+[")?).item(&item("&Forward", "mod+]")?).separator();
    for (number, screen) in (1..).zip(SCREENS) {
        go = go.item(&item(screen, &format!("mod+{number}"))?);
    }
    menu.append(&go.separator().item(&item("Fold or Unfold the &Sidebar", "mod+b")?).build()?)?;

    if cfg!(target_os = "macos") {
        menu.append(&submenu("Window").minimize().maximize().fullscreen().build()?)?;
    }
    menu.append(&submenu("&Help").item(&item("&Keyboard Shortcuts", "mod+/")?).build()?)?;
    Ok(menu)
}

fn item(handle: &AppHandle, label: &str, chord: &str) -> tauri::Result<MenuItem<Wry>> {
    MenuItemBuilder::with_id(chord, label)
        .accelerator(chord.replace("mod", "CmdOrCtrl"))
        .build(handle)
}

pub fn handle(handle: &AppHandle, event: MenuEvent) {
    match event.id().as_ref() {
        QUIT => handle.exit(0),
        chord => desktop::notify(handle, Event::MenuChosen(chord.into())),
    }
}
