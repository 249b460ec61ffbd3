//! Changes a file behind the pages' back, and expects the change to be noticed.

use super::{pages, read, rows};

fn faults_after(file: &str, old: &str, new: &str) -> String {
    let edited = |path: &str| {
        let text = read(path);
        if path.ends_with(file) {
            assert!(text.contains(old), "{path} has no {old:?}");
            return text.replacen(old, new, 1);
        }
        text
    };
    rows::check(&pages(), edited).join("\n")
}

#[test]
fn a_changed_member_is_noticed() {
    for (file, old, new) in [
        ("/avio_cat.py", "return 1 if", "return 2 if"),
        ("/AvioCat.java", "? 1 : 2", "? 2 : 1"),
        ("/avio_cat.rs", "rows * SEATS_PER_ROW", "rows * 6"),
        // The methods are the same, but the row names another `impl`.
        ("/avio_cat.rs", "impl Plane for", "impl Jet for"),
    ] {
        let faults = faults_after(file, old, new);
        assert!(faults.contains("differs from its file"), "{new}: {faults}");
    }
}

#[test]
fn a_new_member_is_noticed() {
    for (file, before, added) in [
        ("/avio_cat.py", "    def categoria", "def pes(self): ..."),
        ("/AvioCat.java", "    public int getNfilprim", "int pes;"),
        ("/avio_cat.rs", "    /// How many rows", "pub fn mass() {}"),
        ("/avio_cat.rs", "    fn category", "fn row_count() {}"),
        ("/traits.rs", "    /// One line about", "fn mass(&self);"),
    ] {
        let faults = faults_after(file, before, &format!("    {added}\n{before}"));
        assert!(faults.ends_with(&format!("in no row: {added}")), "{faults}");
    }
}

#[test]
fn a_private_helper_or_a_doc_comment_needs_no_row() {
    let before = "    /// How many rows";
    let added = format!("    fn helper() {{}}\n    /// More.\n{before}");
    assert_eq!(faults_after("/avio_cat.rs", before, &added), "");
}
