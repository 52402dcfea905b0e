//! PDFs, good and bad.

use super::{Reply, Web};

/// A file with one page, whose drawing is `content`. It has no table of offsets, as if damaged.
fn pdf(info: &str, content: &str) -> String {
    let objects = [
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>".to_owned(),
        "<< /Type /Page /Parent 2 0 R /Contents 4 0 R \
         /Resources << /Font << /F 5 0 R >> /XObject << /Self 4 0 R >> >> >>"
            .to_owned(),
        format!("<< /Subtype /Form /Length {} >>\nstream\n{content}\nendstream", content.len()),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>".to_owned(),
        format!("<< {info} >>"),
    ];
    let numbered = (1..).zip(objects).map(|(id, object)| format!("{id} 0 obj\n{object}\nendobj\n"));
    let objects: String = numbered.collect();
    format!("%PDF-1.4\n{objects}trailer\n<< /Size 7 /Root 1 0 R /Info 6 0 R >>\n%%EOF\n")
}

const PAPER: &str = "BT /F 9 Tf 50 780 Td (Proceedings) Tj
    /F 20 Tf 0 -40 Td [(Heat)-300(\\257o)20(w)] TJ 0 -24 Td (in kilns) Tj
    /F 10 Tf 0 -30 Td (Ash set-) Tj 0 -12 Td (tles) Tj 30 0 Td (\\014nally.) Tj ET";

#[test]
fn a_pdf_gives_its_title_keywords_and_text() {
    let web = Web::new(&["/stated", "/paper.pdf"], |seen| match seen.path.as_str() {
        "/stated" => {
            Reply::file("application/pdf", pdf("/Title (Kilns) /Keywords (ash; heat)", PAPER))
        }
        _ => Reply::file("application/octet-stream", pdf("/Title (draft3.dvi)", PAPER)),
    });
    web.run(&["fetch"]);
    let stated = web.page("/stated");
    assert_eq!(stated["title"], "Kilns");
    assert_eq!(stated["keywords"], serde_json::json!(["ash", "heat"]));
    assert_eq!(stated["text"], "Proceedings\nHeat flow\nin kilns\nAsh settles finally.");
    assert_eq!(web.page("/paper.pdf")["title"], "Heat flow in kilns");
}

#[test]
fn no_damage_to_a_pdf_stops_a_fetch() {
    let paths: Vec<String> = (0..24).map(|seed| format!("/{seed}")).collect();
    let web = Web::new(&paths.iter().map(String::as_str).collect::<Vec<_>>(), |seen| {
        let seed: usize = seen.path[1..].parse().unwrap_or(0);
        let mut file = match seed {
            0 => "%PDF-1.4 and nothing else".to_owned(),
            1 => pdf(&format!("/Title {}", "[".repeat(100_000)), PAPER),
            2 => pdf("", "/Self Do /Self Do"),
            _ => pdf("/Title (Kilns)", PAPER),
        }
        .into_bytes();
        if seed > 2 {
            file.iter_mut().skip(seed).step_by(seed * 7).for_each(|byte| *byte ^= seed as u8);
        }
        Reply::file("application/pdf", file)
    });
    web.run(&["fetch"]);
    assert_eq!(web.found("is:fetched").len(), paths.len());
    assert!(web.status("/0").1.contains("damaged"));
}
