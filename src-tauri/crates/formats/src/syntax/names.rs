//! What other programs and people call a page's fields, in a table's header or as keys of JSON.

use std::collections::HashMap;
use std::sync::LazyLock;

/// Each field with the names that mean it, as [`plain`] spells them, the likeliest first.
pub const FIELDS: [(&str, &str); 19] = [
    (
        "url",
        // An API calls its own address `url`, and the page's `html_url`.
        "htmlurl url href uri link permalink savedurl givenurl resolvedurl originalurl sourceurl \
         urls links address webaddress website pageurl linkurl bookmarkurl articleurl websiteurl \
         siteurl weburl weblink hyperlink adresse lien enlace",
    ),
    (
        "title",
        "customtitle title namewithowner linktitle name savedtitle giventitle resolvedtitle \
         pagetitle websitetitle titel titre título titolo タイトル 标题 название",
    ),
    (
        "description",
        "customdescription description excerpt summary selection abstractnote abstract desc \
         extended beschreibung descripción 描述 описание",
    ),
    ("notes", "notes note comment comments memo documentnote notiz"),
    ("tags", "tags tag tagnames labels label documenttags manualtags keywords タグ 标签 теги"),
    ("keywords", "automatictags topics"),
    ("folder", "folder folders folderpath foldername collection category ordner dossier carpeta"),
    (
        "added",
        "added starredat bookmarkedat timeadded created timestamp dateadded adddate addedat \
         createdat creationdate datecreated savedat saveddate saved addedon date time",
    ),
    ("highlights", "highlights annotations highlight"),
    ("text", "text"),
    ("status", "status state location"),
    ("read_later", "readlater toread unread"),
    ("archived", "archived isarchived"),
    ("favorite", "favorite favourite starred isfavorite important"),
    ("private", "private isprivate privat privé privado"),
    ("shared", "shared public ispublic"),
    ("intranet", "intranet"),
    ("icon", "icon favicon faviconurl"),
    ("doi", "doi"),
];

/// In lower case, with only its letters and digits, and without a remark in brackets.
pub fn plain(name: &str) -> String {
    let words = name.split('(').next().unwrap_or_default();
    words.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// For each of these names, the field that it fills. A field takes its likeliest name that `suits`.
pub fn assign<'a>(
    names: impl Iterator<Item = &'a str>,
    suits: impl Fn(&str, usize) -> bool,
) -> Vec<Option<&'static str>> {
    let meanings: Vec<_> = names.map(|name| MEANINGS.get(plain(name).as_str())).collect();
    let mut assigned = vec![None; meanings.len()];
    for (field, _) in FIELDS {
        let ranks = meanings.iter().enumerate().filter_map(|(at, meaning)| {
            meaning.filter(|(meant, _)| *meant == field && suits(field, at)).map(|it| (it.1, at))
        });
        if let Some((_, at)) = ranks.min() {
            assigned[at] = Some(field);
        }
    }
    assigned
}

/// Each name's field, and its rank among that field's names.
static MEANINGS: LazyLock<HashMap<&str, (&str, usize)>> = LazyLock::new(|| {
    let ranked = |(field, names): (&'static str, &'static str)| {
        names.split_whitespace().enumerate().map(move |(rank, name)| (name, (field, rank)))
    };
    FIELDS.into_iter().flat_map(ranked).collect()
});
