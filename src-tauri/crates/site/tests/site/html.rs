use encoding_rs::{SHIFT_JIS, WINDOWS_1252};

use crate::support::{Folder, add, assert_edits, page, remove};

#[test]
fn an_existing_tag_is_extended_however_it_is_written() {
    let cases = [
        ("<meta name=\"keywords\" content=\"a,x\">", "<meta name=\"keywords\" content=\"a,x,b\">"),
        ("<META CONTENT='a, ' NAME='Keywords'/>", "<META CONTENT='a, b ' NAME='Keywords'/>"),
        ("<meta name=keywords content=a>", "<meta name=keywords content=\"a, b\">"),
        ("<meta name=keywords content=\"\">", "<meta name=keywords content=\"b\">"),
        ("<meta name=keywords content>", "<meta name=keywords content=\"b\">"),
        ("<meta name=keywords>", "<meta content=\"b\" name=keywords>"),
        ("<meta name=keywords content='R&#38;D'>", "<meta name=keywords content='R&#38;D, b'>"),
    ];
    assert_edits("a.html", &add(&["b"]), &cases);
}

#[test]
fn a_new_tag_goes_into_the_head_and_looks_like_its_neighbours() {
    let tag = "<meta name=\"keywords\" content=\"b\">";
    let cases = [
        "<head>\r\n\t<title>A</title>{\r\n\tTAG}\r\n</head>",
        "<html><head><title>A</title>{TAG}</head><body>x</body></html>",
        "<head>\n <title>A</title>\n <meta charset=\"utf-8\">{\n TAG}\n</head>",
        "<!DOCTYPE html>\n<html>{\nTAG}\n<body>x</body>",
        "{TAG\n}<body>x</body>",
        "<head>{TAG}<!-- <meta name=keywords content=x> --></head>",
        "<head>{TAG}<script>'<meta name=keywords content=x>'</script></head>",
        "<head>{TAG}</head><svg><title>Icon</title></svg>",
        "<head><title>A</title>{TAG}</head><template><meta name=keywords content=x></template>",
    ];
    let cases = cases.map(|case| {
        let (head, rest) = case.split_once('{').unwrap();
        let (new, tail) = rest.split_once('}').unwrap();
        ([head, tail].concat(), [head, &new.replace("TAG", tag), tail].concat())
    });
    let cases = cases.each_ref().map(|(before, after)| (&**before, &**after));
    assert_edits("a.htm", &add(&["b"]), &cases);

    let xhtml = "<meta name='description' content='d' />";
    let after = format!("{xhtml}<meta name='keywords' content='b' />");
    assert_edits("a.xhtml", &add(&["b"]), &[(xhtml, &after)]);
}

#[test]
fn a_keyword_cannot_leave_its_attribute_or_start_a_template_tag() {
    let after = "<head><meta name=\"keywords\" content=\"&quot;&gt;&lt;b&gt; &#123;&#123; x }}\">";
    assert_edits("a.html", &add(&["\"><b> {{ x }}"]), &[("<head>", after)]);
}

#[test]
fn a_keyword_comes_off() {
    let case = ("<meta name=keywords content='a,b,c'>", "<meta name=keywords content='a,c'>");
    assert_edits("a.html", &remove(&["b"]), &[case]);
}

#[test]
fn keywords_are_written_in_the_encoding_of_the_file() {
    for (encoding, title, written) in
        [(WINDOWS_1252, "Été", "café, &#26085;&#26412;"), (SHIFT_JIS, "表示", "caf&#233;, 日本")]
    {
        let start = format!("<meta charset={}><title>{title}</title>", encoding.name());
        let after = format!("{start}<meta name=\"keywords\" content=\"{written}\">");
        let folder = Folder::with(&[("a.html", encoding.encode(&start).0)]);
        let bytes = folder.edited("a.html", &add(&["café", "日本"])).unwrap();
        assert_eq!(bytes, *encoding.encode(&after).0);
        assert_eq!(page("a.html", bytes).keywords, ["café", "日本"]);
    }
}

#[test]
fn a_file_that_declares_no_encoding_stays_ascii() {
    let after = "<head><meta name=\"keywords\" content=\"caf&#233;\">";
    assert_edits("a.html", &add(&["café"]), &[("<head>", after)]);
}

#[test]
fn broken_bytes_elsewhere_survive() {
    let folder = Folder::with(&[("a.html", b"<!--\xff\xc3--><meta charset=utf-8><p>\xe9")]);
    let after = b"<!--\xff\xc3--><meta charset=utf-8><meta name=\"keywords\" content=\"b\"><p>\xe9";
    assert_eq!(folder.edited("a.html", &add(&["b"])).unwrap(), after);
}
