//! Commands for the Library screen, adding pages, duplicates and the history.

mod adding;
mod changing;
mod finding;
mod tidying;

pub use adding::setup;
use tauri::ipc::Invoke;

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        adding::everyday_add,
        adding::everyday_bookmarklet,
        adding::everyday_handle_links,
        adding::everyday_look_up,
        adding::everyday_suggest_new,
        adding::everyday_take_links,
        changing::everyday_decide,
        changing::everyday_delete_search,
        changing::everyday_edit,
        changing::everyday_empty_trash,
        changing::everyday_restore,
        changing::everyday_save_search,
        changing::everyday_tag,
        changing::everyday_trash,
        changing::everyday_untag,
        finding::everyday_folders,
        finding::everyday_found_tags,
        finding::everyday_ids,
        finding::everyday_like,
        finding::everyday_page,
        finding::everyday_rows,
        finding::everyday_shelves,
        finding::everyday_suggest,
        finding::everyday_tags_of,
        tidying::everyday_duplicates,
        tidying::everyday_history,
        tidying::everyday_keep_apart,
        tidying::everyday_merge,
        tidying::everyday_merge_all,
        tidying::everyday_redo_through,
        tidying::everyday_undo_through,
    ]
}
