//! The one window, which only ever shows Tagloom's own page.

use tauri::webview::NewWindowResponse;
use tauri::{AppHandle, Manager, Url, WebviewWindowBuilder};

pub fn open(handle: &AppHandle) -> tauri::Result<()> {
    let config = handle.config();
    let dev_server = config.build.dev_url.as_ref().filter(|_| tauri::is_dev()).map(Url::origin);
    let window = WebviewWindowBuilder::from_config(handle, &config.app.windows[0])?
        .on_navigation(move |url| is_own_page(url) || Some(url.origin()) == dev_server)
        .on_new_window(|_, _| NewWindowResponse::Deny)
        .build()?;
    #[cfg(target_os = "linux")]
    report_dragged_links(&window)?;
    Ok(())
}

/// Tauri reports a dragged link as a file's path, percent-decoded, which makes it another address.
#[cfg(target_os = "linux")]
fn report_dragged_links(window: &tauri::WebviewWindow) -> tauri::Result<()> {
    use gtk::prelude::WidgetExt;

    let handle = window.app_handle().clone();
    window.with_webview(move |view| {
        view.inner().connect_drag_data_received(move |_, _, _, _, data, _, _| {
            let uris: Vec<String> = data.uris().into_iter().map(Into::into).collect();
            if !uris.is_empty() {
                crate::desktop::notify(&handle, tagloom_api::Event::UrisDragged(uris));
            }
        });
    })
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
