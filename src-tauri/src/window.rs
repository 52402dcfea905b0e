//! The one window, which only ever shows Tagloom's own page.

use tauri::webview::NewWindowResponse;
use tauri::{AppHandle, Manager, Url, WebviewWindowBuilder, WindowEvent};

use crate::app::App;

pub fn open(app: &App) -> tauri::Result<()> {
    let config = app.handle().config();
    let dev_server = config.build.dev_url.as_ref().filter(|_| tauri::is_dev()).map(Url::origin);
    let window = WebviewWindowBuilder::from_config(app.handle(), &config.app.windows[0])?
        .on_navigation(move |url| is_own_page(url) || Some(url.origin()) == dev_server)
        .on_new_window(|_, _| NewWindowResponse::Deny)
        .build()?;
    let app = app.clone();
    window.on_window_event(move |event| {
        if matches!(event, WindowEvent::Focused(true)) {
            app.changes().look();
        }
    });
    Ok(())
}

fn is_own_page(url: &Url) -> bool {
    if cfg!(windows) { url.host_str() == Some("tauri.localhost") } else { url.scheme() == "tauri" }
}

/// Brings the window to the front, as far as the desktop lets a program do so.
pub fn raise(handle: &AppHandle) {
    for window in handle.webview_windows().values() {
        let _ = window.unminimize().and_then(|()| window.set_focus());
    }
}
