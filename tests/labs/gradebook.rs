//! Filling in what Moodle and Canvas export.

use regex_lite::Regex;

use crate::report::{Class, SOLVED, STARTER};
use crate::run::*;

/// The file with each comment of the grader's replaced by `…`.
fn shortened(file: &str) -> String {
    let comment = Regex::new(r#""Passed[^"]*"|Passed[^\r\n]*"#).unwrap();
    comment.replace_all(file, "…").into_owned()
}

#[test]
fn a_moodle_worksheet_changes_only_for_those_who_handed_in() {
    let class = Class::new(&[
        ("Ana Peó_7_assignsubmission_file/stats.rs", SOLVED),
        (
            "Ana Peó_7_assignsubmission_file/combat.rs",
            r#"compile_error!("<b>\\\"");"#,
        ),
        ("Pau_8_assignsubmission_file/notes.txt", ""),
        ("Joan_10_assignsubmission_file/notes.txt", ""),
    ]);
    let worksheet = |ana: &str, pau: &str| {
        format!(
            "\u{feff}Identificador,\"Nom complet\",\"Qualificació màxima\",Qualificació,\
             \"Comentaris de retroacció.\"\r\n\
             Participant7,\"Ana Peó\",\"15,00\",{ana}\r\n\
             Participant8,Pau,\"15,00\",{pau}\r\n\
             Participant9,Mar,\"15,00\",\"9,00\",\"Molt\nbé\"\r\n"
        )
    };
    class.write("g.csv", worksheet(",", "3,earlier"));
    class
        .grade("--gradebook g.csv --output g.csv")
        .complains(1, "Joan (id 10) handed in, but is not in the gradebook")
        .complains(1, "Pau (id 8) is not graded: the row is left as it was")
        .complains(1, "even on a first import")
        .complains(1, "left unchanged: Mar (id 9)");

    let filled = class.read("g.csv");
    assert_eq!(shortened(&filled), worksheet("7.5,…", "3,earlier"));
    assert!(filled.contains("&#60;b&#62;&#92;&#34;"), "{filled}");
}

#[test]
fn a_team_is_not_the_participant_with_its_number() {
    let class = Class::new(&[
        ("Team A_3_assignsubmission_file/stats.rs", SOLVED),
        ("Default group_assignsubmission_file/stats.rs", STARTER),
    ]);
    let worksheet = |team: &str, default: &str| {
        format!(
            "Identifier,Full name,Group,Grade,Maximum Grade\n\
             Participant 1,Ana,Team_A,{team},10.00\n\
             Participant 2,Pau,Team_A,{team},10.00\n\
             Participant 3,Mar,Team B,,10.00\n\
             Participant 4,Ona,Default group,{default},10.00\n"
        )
    };
    class.write("g.csv", worksheet("", ""));
    assert_eq!(class.grade("--gradebook g.csv").out, worksheet("5", "0"));
    assert_eq!(class.read("g.csv"), worksheet("", ""));
}

#[test]
fn utf_16_reaches_standard_output_whole() {
    let class = Class::new(&[("Participante_7_assignsubmission_file/stats.rs", SOLVED)]);
    let worksheet = |grade: &str| {
        let text = format!(
            "\u{feff}Identificador\tCalificación\tCalificación máxima\nParticipante7\t{grade}\t10\n"
        );
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    class.write("g.csv", worksheet(""));
    let output = class.command("--gradebook g.csv").output().unwrap();
    assert_eq!(output.stdout, worksheet("5"));
}

fn canvas(ana: &str) -> String {
    format!(
        "Student;ID;Section;Lab (11);Lab (12);Essay (13);Current Score\n\
         ;;;Manual Posting;;;\n    \
         Points Possible;;;10,00;5,00;;(read only)\n\
         Peó, Ana;7;A;1,00;{ana};;\n\
         Roca, Pau;8;A;;EX;;\n\
         Student, Test;9;A;;;;\n"
    )
}

#[test]
fn canvas_gets_one_column_and_keeps_its_excuses() {
    let class = Class::new(&[
        ("peóana_LATE_7_90003_stats.rs", SOLVED),
        ("rocapau_8_90004_notes.txt", ""),
    ]);
    class.write("g.csv", canvas(""));
    let run = fill_column(&class, "lab (12)");
    assert_eq!(
        run.complains(1, "(id 8) handed in, but is excused").out,
        canvas("2,5")
    );
    run.complains(1, "grade as points")
        .complains(1, "fresh export");

    fill_column(&class, "Lab").complains(1, r#"one of "Lab (11)", "Lab (12)""#);
    fill_column(&class, "Essay").complains(1, "cannot be scaled");
    fill_column(&class, "Current Score").complains(1, "has no assignment");
    class
        .grade("--gradebook g.csv")
        .complains(1, "with --column");
}

fn fill_column(class: &Class, title: &str) -> Run {
    let mut command = class.command("--gradebook g.csv --column");
    command.arg(title);
    finish(&mut command.into())
}

#[test]
fn what_cannot_be_joined_or_scaled_is_refused() {
    let ana = "Ana_1_assignsubmission_file/stats.rs";
    let team = "Reds_1_assignsubmission_file/stats.rs";
    let member = "Reds-Ana_1_assignsubmission_file_/stats.rs";
    let other = "Reds_5_assignsubmission_file/stats.rs";
    let people = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ana,,10";
    let teams = "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,Ana,Reds,,10";
    for (files, gradebook, complaint) in [
        (
            &[ana][..],
            "Identifier,Grade,Scale\nParticipant 1,,\"Bad\nGood\"",
            "with a scale",
        ),
        (
            &[ana],
            "Identifier,Grade,Maximum grade\nParticipant 1,,10,5",
            "\"Participant 1\" has 4 cells",
        ),
        (&[ana], "name,mark\nAna,", "not the header of"),
        (
            &[ana],
            "\"Identifier,\"\"Full name\"\",Grade\";;\n",
            "in one column",
        ),
        (
            &[ana],
            "Student,ID,Lab (1)\n\"Peó, Ana,7,\"\n",
            "in one column",
        ),
        (&[team], people, "could be a team's"),
        (&[member, other], teams, "would give Ana (id 1) a grade"),
        (
            &["ana/stats.rs", "pau/stats.rs"],
            people,
            "nobody who handed in",
        ),
        (&["anon_a1B2c_90003_stats.rs"], &canvas(""), "anonymous"),
    ] {
        let files: Vec<_> = files.iter().map(|&path| (path, SOLVED)).collect();
        let class = Class::new(&files);
        class.write("g.csv", gradebook);
        class
            .grade("--gradebook g.csv --output g.csv")
            .complains(1, complaint);
        assert_eq!(class.read("g.csv"), gradebook);
    }
}

/// Ana earns half of the marks, and Pau none.
fn ana_and_pau() -> Class {
    Class::new(&[
        ("Ana_1_assignsubmission_file/stats.rs", SOLVED),
        ("Pau_2_assignsubmission_file/stats.rs", STARTER),
    ])
}

fn marked(ana: &str, pau: &str) -> String {
    format!(
        "Identifier,Full name,Maximum grade,Grade,Feedback comments\n\
         Participant 1,Ana,15,{ana}\n\
         Participant 2,Pau,15,{pau}\n"
    )
}

#[test]
fn each_mark_and_comment_that_changes_is_named() {
    let class = ana_and_pau();
    class.write("g.csv", marked("\"7,50\",", "7.50,Reviewed"));
    let run = class.grade("--gradebook g.csv --output g.csv");
    run.complains(0, "Pau (id 2): the mark changes from 7.50 to 0")
        .complains(0, "Pau (id 2): this comment is replaced: Reviewed")
        .complains(0, "Moodle 5.3 skips a 0: enter it for Pau (id 2)\n");
    assert!(
        !run.err.contains("Ana") && !run.err.contains("tick"),
        "{run:?}"
    );
    assert_eq!(shortened(&class.read("g.csv")), marked("7.5,…", "0,…"));

    let again = class.grade("--gradebook g.csv");
    assert!(!again.err.contains("Pau (id 2):"), "{again:?}");
}

#[test]
fn keep_marks_fills_only_empty_cells() {
    let class = ana_and_pau();
    for (before, after) in [
        (marked(",See me", "7.50,"), marked("7.5,See me", "7.50,")),
        (marked(",", "0.00,Late"), marked("7.5,…", "0.00,Late")),
    ] {
        class.write("g.csv", before);
        let run = class.grade("--gradebook g.csv --keep-marks");
        run.complains(0, "Pau (id 2) keeps the mark");
        assert_eq!(shortened(&run.out), after);
    }
}

#[test]
fn with_nobody_graded_the_earlier_output_stays() {
    let class = Class::new(&[("Ana_1_assignsubmission_file/lab.rar", "Rar!")]);
    class.write("g.csv", marked(",", ","));
    class.write("filled.csv", "earlier");
    class
        .grade("--gradebook g.csv --output filled.csv")
        .complains(1, "filled.csv is left as it was");
    assert_eq!(class.read("filled.csv"), "earlier");
}

#[test]
fn profile_fields_take_no_mark_and_do_not_stop_the_import() {
    let class = ana_and_pau();
    let worksheet = |identifier: &str, grade: &str| {
        format!(
            "Identifier,Full name,{identifier},Grade,Scale,Group,Maximum grade,Feedback comments,\
             Status,Status,Grade,Maximum grade\n\
             Participant 1,Ana,x2,2nd,big,Pau,4,,,Submitted,{grade},10\n"
        )
    };
    class.write("g.csv", worksheet("Identifier", ""));
    let filled = class.grade("--gradebook g.csv").out;
    assert_eq!(filled, worksheet("Identifier (profile)", "5"));
}

#[test]
fn no_backslash_stands_before_a_quote() {
    let class = ana_and_pau();
    let worksheet = |cells: &str| {
        format!(
            "Identificador,Nom complet,Qualificació màxima,Text en línia,Qualificació,\
             Comentaris de la retroacció\n\
             Participant1,Ana,10,{cells}\n"
        )
    };
    for (before, after) in [
        (r#""a \""b\"", c",,"#, r#""a &#92;""b&#92;"", c",5,…"#),
        (r#""a, C:\",,"#, r#""a, C:&#92;",5,…"#),
    ] {
        class.write("g.csv", worksheet(before));
        let filled = class.grade("--gradebook g.csv").out;
        assert_eq!(shortened(&filled), worksheet(after));
    }
}
