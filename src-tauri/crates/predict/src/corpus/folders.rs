//! Telling folders that name a topic from those that only hold things.

use itertools::Itertools;

use crate::text;

/// Names that browsers give, and that people fall back on, in the commoner languages; folded.
const FILLER: &str = "misc miscellaneous other others stuff things random various general temp tmp \
    old new unsorted unfiled uncategorized uncategorised inbox archive archived backup saved later \
    import imported imports export exported untitled folder folders links link sites pages tabs \
    bookmark bookmarks favorite favorites favourite favourites toolbar default root unread \
    divers autres autre nouveau dossier favoris marque importe importes vrac \
    sonstiges verschiedenes diverses weitere neuer ordner lesezeichen lesezeichenleiste favoriten importiert \
    varios otros outros nueva nova carpeta pasta marcadores favoritos importado importados diversos \
    varie altri altro nuova cartella preferiti segnalibri importati overig overige bladwijzers \
    разное прочее другое другие новая папка закладки закладок избранное \
    その他 未分類 未整理 ブックマーク お気に入り インポート フォルダ フォルダー 新しい \
    其他 其它 杂项 未分类 书签 書籤 收藏 收藏夹 导入 新建 文件夹 기타 북마크 즐겨찾기";

/// Words that say nothing beside [`FILLER`], though alone they may: `Mobile bookmarks`, but `Mobile`.
const BESIDE_FILLER: &str = "my from to and the bar menu mobile read chrome firefox safari edge opera \
    brave vivaldi google mozilla ie internet explorer pocket delicious barre de des barra dei menu \
    personnelle панель バー 栏 夹 文件";

/// The names of the innermost topical folder of each path, and of those further out, a line each.
pub(super) fn topical_names(paths: &[Vec<String>]) -> (String, String) {
    let (mut inner, mut outer) = (Vec::new(), Vec::new());
    for path in paths {
        let mut names = path.iter().rev().filter(|name| is_topical(name));
        inner.extend(names.next());
        outer.extend(names);
    }
    (inner.iter().join("\n"), outer.iter().join("\n"))
}

/// False for a name such as `Misc` or `New folder`, which says nothing of what the folder holds.
pub fn is_topical(name: &str) -> bool {
    static LISTS: std::sync::LazyLock<[foldhash::HashSet<&str>; 2]> =
        std::sync::LazyLock::new(|| {
            [FILLER, BESIDE_FILLER].map(|it| it.split_whitespace().collect())
        });
    let [filler, beside] = &*LISTS;
    let words = text::words(name).into_iter().filter(|word| word.chars().any(char::is_alphabetic));
    let words = words.map(text::fold).collect_vec();
    let has_filler = words.iter().any(|word| filler.contains(word.as_str()));
    let says_nothing = |word: &str| filler.contains(word) || has_filler && beside.contains(word);
    !filler.contains(words.concat().as_str()) && !words.iter().all(|word| says_nothing(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filler_is_told_from_topics() {
        let filler =
            ["Misc", "Bookmarks bar", "Imported From Firefox", "New folder (2)", "2019-03", ""];
        for name in
            filler.into_iter().chain(["Mobile bookmarks", "Read later", "Importés", "その他"])
        {
            assert!(!is_topical(name), "{name}");
        }
        for name in ["Rust", "Mobile", "Firefox", "New York", "Old maps", "料理"] {
            assert!(is_topical(name), "{name}");
        }
    }

    #[test]
    fn a_filler_folder_within_a_topic_stands_for_that_topic() {
        let path = ["Bookmarks bar", "Home", "Recipes", "Misc"].map(String::from).to_vec();
        assert_eq!(topical_names(&[path]), ("Recipes".into(), "Home".into()));
    }
}
