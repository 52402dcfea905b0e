use std::fs;

use tagloom_site::FileError;

use crate::support::{Folder, add};

#[test]
fn a_patch_is_applied_and_taken_back_and_leaves_nothing_beside_the_file() {
    let folder = Folder::published("a.md", "# A\n");
    let mut site = folder.read();
    let patch = site.rewrite(0, &add(&["b"])).unwrap().unwrap().patch;
    assert!(site.refresh().is_empty());
    patch.apply().unwrap();
    assert_eq!((site.refresh(), &*site.files[0].keywords), (vec![0], &["b".to_owned()][..]));
    patch.reversed().apply().unwrap();
    assert_eq!(fs::read_to_string(folder.path("a.md")).unwrap(), "# A\n");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 2);
}

#[test]
fn a_file_that_changed_since_it_was_read_is_refused() {
    let folder = Folder::published("a.md", "# A\n");
    let site = folder.read();
    let patch = site.rewrite(0, &add(&["b"])).unwrap().unwrap().patch;
    fs::write(folder.path("a.md"), "# B\n").unwrap();
    assert!(matches!(patch.apply(), Err(FileError::Changed)));
    assert!(matches!(site.rewrite(0, &add(&["b"])), Err(FileError::Changed)));
    assert_eq!(fs::read_to_string(folder.path("a.md")).unwrap(), "# B\n");
}

#[cfg(unix)]
#[test]
fn the_mode_is_kept_and_a_read_only_file_is_respected() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with(&[("a.md", "A"), ("b.md", "B"), (".eleventy.js", "")]);
    fs::set_permissions(folder.path("a.md"), fs::Permissions::from_mode(0o754)).unwrap();
    fs::set_permissions(folder.path("b.md"), fs::Permissions::from_mode(0o444)).unwrap();
    let site = folder.read();
    site.rewrite(0, &add(&["b"])).unwrap().unwrap().patch.apply().unwrap();
    assert_eq!(fs::metadata(folder.path("a.md")).unwrap().permissions().mode() & 0o777, 0o754);
    assert!(matches!(site.rewrite(1, &add(&["b"])), Err(FileError::ReadOnly)));
}
