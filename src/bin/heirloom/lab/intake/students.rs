//! Who is who: one function from a flat list of entries to students and notices.
//!
//! The rules are those under "Who is who" in `docs/book/grading.md`. In doubt they make two rows,
//! and never one row for two people.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::entry::{Entry, Item, Kind};
use super::names::{self, nfc, stem};
use super::site;
use super::wanted::{Role, Wanted};
use crate::lab::student::Student;

/// One student, and all that is theirs.
pub struct Row<'a> {
    pub student: Student,
    /// The folder, archive or file that the row is named after.
    pub home: Item<'a>,
    pub items: Vec<Item<'a>>,
    /// The names of the folders that lead from `home` down to the lab.
    way: Vec<&'a str>,
}

#[derive(Default)]
pub struct Class<'a> {
    pub rows: Vec<Row<'a>>,
    pub notices: Vec<String>,
    /// Why the students cannot be told apart.
    ambiguity: Option<String>,
    /// Whether the rows are those of the folder's items, and not one for the whole folder.
    is_divided: bool,
}

/// `gradebook_ids` are the Canvas ids in the teacher's gradebook, if there is one.
pub fn identify<'a>(
    entries: &'a [Entry<'a>],
    wanted: &Wanted,
    gradebook_ids: &HashSet<String>,
) -> Result<Class<'a>> {
    let rules = Rules {
        wanted,
        gradebook_ids,
    };
    let arguments = Item::all(entries, 0);
    let mut class = Class::default();
    let students = rules.site_students(&arguments, true, &mut class);
    for (&argument, student) in arguments.iter().zip(students) {
        let mut found = match student {
            Some(student) => Class::of_one(student, argument),
            None => rules.divide(argument, arguments.len() == 1),
        };
        // In a class of one, `class/ana/labs` is `ana/labs`.
        if let [row] = &mut found.rows[..]
            && row.way.len() == 2
            && arguments.len() == 1
        {
            row.student.name = nfc(stem(&row.way.join("/")));
        }
        let alphabetical = |row: &Row| deunicode::deunicode(&row.student.name).to_lowercase();
        found.rows.sort_by_cached_key(alphabetical);
        class.extend(found);
    }
    if let Some(ambiguity) = class.ambiguity {
        bail!(ambiguity);
    }
    class.rows = join(class.rows);
    rename_namesakes(&mut class.rows);
    Ok(class)
}

struct Rules<'a> {
    wanted: &'a Wanted,
    gradebook_ids: &'a HashSet<String>,
}

impl Rules<'_> {
    /// `is_top` says that the folder is all that the teacher gave, apart from folders around it.
    fn divide<'a>(&self, folder: Item<'a>, is_top: bool) -> Class<'a> {
        let mut class = Class::default();
        let children = folder.children();
        let (mut candidates, mut rest) = (Vec::new(), Vec::new());
        for (&child, student) in children
            .iter()
            .zip(self.site_students(&children, is_top, &mut class))
        {
            match student {
                Some(student) => class.extend(Class::of_one(student, child)),
                None if self.may_be_a_student(child) => candidates.push(child),
                None => rest.push(child),
            }
        }
        let is_a_lab = rest.iter().any(|item| item.has_work());
        let is_a_wrapper = !is_a_lab && class.rows.is_empty() && count_owners(&candidates) == 1;
        let inner: Vec<Class> = candidates
            .iter()
            .map(|&child| self.divide(child, is_top && is_a_wrapper))
            .collect();
        class.is_divided = !class.rows.is_empty()
            || inner.iter().any(|inner| inner.is_divided)
            || are_classmates(folder, &candidates, &rest, is_top);

        if !class.is_divided {
            let mut row = Row::plain(folder, vec![folder]);
            let mut labs = inner
                .into_iter()
                .filter(|inner| inner.rows[0].home.has_work());
            if let Some(lab) = labs.next().filter(|_| !is_a_lab) {
                if !names::is_archive(folder.name()) && labs.next().is_none() {
                    row.go_down_to(&lab.rows[0]);
                }
                class.notices.extend(lab.notices);
                candidates.extend(rest.iter().filter(|_| is_top));
                class.report_strays(candidates.into_iter().filter(|item| !item.has_work()));
            }
            class.rows.push(row);
            return class;
        }

        if !is_top && !is_a_wrapper && class.rows.is_empty() {
            let shown = folder.shown();
            class.notices.push(format!(
                "{shown} holds several labs or students, and each has a row of its own"
            ));
        }
        // A lab that was unpacked straight into the class's folder is somebody's too.
        let are_loose_files = rest
            .iter()
            .all(|&item| !item.has_work() || is_an_exercise(item));
        if is_a_lab && !(is_top && are_loose_files && candidates.len() + class.rows.len() > 1) {
            class.rows.push(Row::plain(folder, rest));
        } else {
            class.report_strays(rest.into_iter());
        }
        for (child, mut inner) in candidates.into_iter().zip(inner) {
            // The students of a group keep its name, as in `late/joan`.
            for row in inner.rows.iter_mut().filter(|_| !is_a_wrapper) {
                if row.student.site.is_none() && row.home.depth > child.depth {
                    row.student.name = format!("{}/{}", nfc(stem(child.name())), row.student.name);
                }
            }
            class.extend(inner);
        }
        class
    }

    /// For each item of one folder, the student whom a site named it after.
    fn site_students(
        &self,
        items: &[Item],
        is_top: bool,
        class: &mut Class,
    ) -> Vec<Option<Student>> {
        let is_canvas = site::is_from_canvas(items, self.gradebook_ids, is_top);
        if !is_canvas && let Some([first, second]) = site::loose_files_of_two(items) {
            class.ambiguity = Some(format!(
                "cannot tell whether {first} and {second} are one student's. If they are from \
                 Canvas, pass --gradebook. If not, put each student's files in a folder"
            ));
        }
        let student = |item: &Item| {
            let (student, _) = site::parse(item.name())?;
            (is_canvas || student.is_from_moodle()).then_some(student)
        };
        items.iter().map(student).collect()
    }

    fn may_be_a_student(&self, item: Item) -> bool {
        let is_a_marker = |child: &Item| matches!(child.kind(), Kind::Wanted(Role::Marker, _));
        let is_hidden = item.name().starts_with('.') && !item.has_work();
        let is_a_lab_part = self.wanted.is_lab_part(stem(item.name()));
        item.children().iter().any(is_a_marker)
            || item.is_container() && !is_hidden && !is_a_lab_part
    }
}

/// Whether the folders and archives in `folder` are different students'. `rest` is all else in it.
fn are_classmates(folder: Item, candidates: &[Item], rest: &[Item], is_top: bool) -> bool {
    let is_a_lab = rest.iter().any(|item| item.has_work());
    let (labs, others): (Vec<Item>, Vec<Item>) =
        candidates.iter().partition(|item| item.has_work());
    match count_owners(&labs) {
        0 => is_top && !is_a_lab && count_owners(&others) > 1,
        1 if names::is_a_name_for_the_lab(labs[0].name(), folder.name()) => false,
        1 if is_a_lab => is_top,
        1 => {
            let is_extra =
                |item: &Item| names::is_a_name_for_extras(item.name()) || item.name() == ".git";
            let is_one_students = !is_top && others.iter().chain(rest).any(is_extra);
            others.iter().any(|other| {
                let is_unopened = matches!(other.kind(), Kind::Refused(_));
                owner_name(*other) != owner_name(labs[0])
                    && !is_extra(other)
                    && (is_unopened || !is_one_students)
            })
        }
        _ => true,
    }
}

/// It is the same for `ana.zip`, `ana/` and `ana - copia/`.
fn owner_name<'a>(item: Item<'a>) -> &'a str {
    names::without_copy_word(stem(item.name()))
}

fn count_owners(items: &[Item]) -> usize {
    let owners: HashSet<&str> = items.iter().copied().map(owner_name).collect();
    owners.len()
}

fn is_an_exercise(item: Item) -> bool {
    matches!(item.kind(), Kind::Wanted(Role::Exercise(_), _))
}

impl<'a> Row<'a> {
    fn plain(home: Item<'a>, items: Vec<Item<'a>>) -> Self {
        let name = nfc(stem(home.name()));
        Self {
            student: Student { name, site: None },
            home,
            items,
            way: Vec::new(),
        }
    }

    /// In `ana/labs` either name may be the student's, so the row keeps both.
    fn go_down_to(&mut self, lab: &Self) {
        self.way = [&[lab.home.name()], &lab.way[..]].concat();
        self.student.name += &format!("/{}", lab.student.name);
    }

    /// The same for all of a student's rows. An archive counts as the folder that it unpacks to.
    fn owner(&self) -> (PathBuf, String) {
        let Entry { parent, path, .. } = &self.home.entries[0];
        let mut folder = parent.to_path_buf();
        for (place, name) in path[..self.home.depth].iter().enumerate() {
            let is_repeated =
                place > 0 && names::is_archive(&path[place - 1]) && stem(&path[place - 1]) == name;
            if !is_repeated {
                folder.push(stem(name));
            }
        }
        match &self.student.site {
            Some(site) => (folder, format!("{site:?}")),
            None => (folder, owner_name(self.home).to_owned()),
        }
    }
}

impl<'a> Class<'a> {
    fn of_one(student: Student, item: Item<'a>) -> Self {
        let rows = vec![Row {
            student,
            ..Row::plain(item, vec![item])
        }];
        Self {
            rows,
            ..Self::default()
        }
    }

    fn extend(&mut self, other: Self) {
        self.rows.extend(other.rows);
        self.notices.extend(other.notices);
        self.ambiguity = self.ambiguity.take().or(other.ambiguity);
    }

    fn report_strays(&mut self, strays: impl Iterator<Item = Item<'a>>) {
        for stray in strays {
            let reason = match stray.kind() {
                Kind::Ignored => "a folder of that name is never read",
                Kind::Folder => "it holds no exercise",
                Kind::Refused(cause) => cause,
                _ => "it is not a student's folder or archive",
            };
            if !stray.name().starts_with('.') {
                self.notices
                    .push(format!("{} is not graded: {reason}", stray.shown()));
            }
        }
    }
}

/// Puts all of a student's rows into the first of them.
fn join(parts: Vec<Row>) -> Vec<Row> {
    let mut rows = Vec::<Row>::new();
    let mut places = HashMap::new();
    for part in parts {
        let place = *places.entry(part.owner()).or_insert(rows.len());
        match rows.get_mut(place) {
            Some(row) => row.items.extend(part.items),
            None => rows.push(part),
        }
    }
    rows
}

/// Rows of one name, such as those of `ana/labs` and `pau/labs`, go by their paths unless ids part them.
fn rename_namesakes(rows: &mut [Row]) {
    let label = |row: &Row| {
        (
            row.student.name.clone(),
            row.student.id().map(str::to_owned),
        )
    };
    let mut counts = HashMap::<_, usize>::new();
    for row in &*rows {
        *counts.entry(label(row)).or_default() += 1;
    }
    for row in rows.iter_mut().filter(|row| counts[&label(row)] > 1) {
        row.student.name = nfc(&[&[&*row.home.shown()], &row.way[..]].concat().join("/"));
    }
}
