//! The hierarchy as text: for each trait, which body each type runs, and who holds whom.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use anstyle::Style;

use super::grid::{Cell, Grid, WIDTH};
use super::hierarchy::{Hierarchy, Holding, Implementor, Method, TraitTable};
use super::order::TypeOrder;
use crate::learn::outline::Runs;
use crate::output::{BOLD, CYAN, DIM, GREEN, YELLOW, escaped};

pub fn write(hierarchy: &Hierarchy, out: &mut dyn Write) -> io::Result<()> {
    let order = TypeOrder::new(hierarchy);
    let holdings = holdings_by_trait(hierarchy);
    for (index, (table, mut holdings)) in hierarchy.traits.iter().zip(holdings).enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        let mut types: Vec<_> = table.implementors.iter().collect();
        types.sort_by_cached_key(|implementor| order.key(&implementor.name));
        holdings.sort_by_cached_key(|holding| (order.key(&holding.holder), &holding.holder));

        write_heading(table, out)?;
        write_cells(&table.methods, &types, out)?;
        let notes = notes(table, &holdings);
        if !notes.is_empty() {
            writeln!(out)?;
        }
        for note in notes {
            write_wrapped(&note, Style::new(), out)?;
        }
    }
    write_legend(hierarchy, out)
}

fn write_heading(table: &TraitTable, out: &mut dyn Write) -> io::Result<()> {
    let mut heading = format!("trait {}", table.name);
    if !table.supertraits.is_empty() {
        heading += &format!(": {}", table.supertraits.join(" + "));
    }
    write_wrapped(&heading, BOLD, out)?;
    write_wrapped(&format!("at {}", table.place), DIM, out)
}

fn write_cells(methods: &[Method], types: &[&Implementor], out: &mut dyn Write) -> io::Result<()> {
    let method_names: Vec<_> = methods.iter().map(method_name).collect();
    let type_names: Vec<_> = types.iter().map(|ty| escaped(&ty.name)).collect();
    if methods.is_empty() || types.is_empty() {
        let sentence = if !methods.is_empty() {
            format!("No impl found. Methods: {}", method_names.join(", "))
        } else if !types.is_empty() {
            format!("No methods. Implemented by {}", type_names.join(", "))
        } else {
            "No methods, and no impl found.".to_owned()
        };
        writeln!(out)?;
        return write_wrapped(&sentence, Style::new(), out);
    }

    let cell_at = |method: usize, ty: usize| cell(&methods[method], types[ty].runs[method]);
    let by_method = Grid::new(&method_names, &type_names, cell_at);
    let by_type = Grid::new(&type_names, &method_names, |ty, method| cell_at(method, ty));
    // Many types with few methods are easier to read with a row for each type.
    if by_type.blocks().len() < by_method.blocks().len() {
        by_type.write(out)
    } else {
        by_method.write(out)
    }
}

fn method_name(method: &Method) -> String {
    let mark = if method.is_required { "*" } else { "" };
    escaped(&method.name) + mark
}

fn cell(method: &Method, runs: Runs) -> Cell {
    let style = match runs {
        Runs::Own if method.is_required => GREEN,
        Runs::Own => GREEN.bold(),
        Runs::Forwarded => CYAN,
        Runs::Default => DIM,
        Runs::Unknown => YELLOW,
    };
    (runs.word(), style)
}

/// Gives each holding to one trait: the trait that is held, or else the first trait of the
/// holder, or else the first trait of the type that is held.
fn holdings_by_trait(hierarchy: &Hierarchy) -> Vec<Vec<&Holding>> {
    let mut traits = HashMap::new();
    let mut first_traits = HashMap::new();
    for (index, table) in hierarchy.traits.iter().enumerate() {
        traits.insert(&table.name, index);
        for implementor in &table.implementors {
            first_traits.entry(&implementor.name).or_insert(index);
        }
    }
    let mut groups = vec![Vec::new(); hierarchy.traits.len()];
    for holding in &hierarchy.holdings {
        let held_trait = traits.get(&holding.held).filter(|_| holding.holds_a_trait);
        let index = held_trait
            .or(first_traits.get(&holding.holder))
            .or(first_traits.get(&holding.held));
        if let Some(&index) = index {
            groups[index].push(holding);
        }
    }
    groups
}

/// The sentences under a table. The holdings of one holder must be next to each other.
fn notes(table: &TraitTable, holdings: &[&Holding]) -> Vec<String> {
    let mut notes = Vec::new();
    for group in holdings.chunk_by(|one, next| one.holder == next.holder) {
        let mut members: Vec<_> = group.iter().map(|holding| holding.label()).collect();
        let mut seen = HashSet::new();
        members.retain(|member| seen.insert(member.clone()));
        let is_a_choice = group[0].is_variant && members.len() > 1;
        let verb = if is_a_choice { "holds one of" } else { "holds" };
        notes.push(format!("{} {verb} {}", group[0].holder, members.join(", ")));
    }
    for blanket in table.implementors.iter().filter(|ty| ty.is_blanket) {
        let name = &blanket.name;
        notes.push(format!("{name} stands for every type that its impl covers"));
    }
    if !table.macros.is_empty() {
        let names = table.macros.join(", ");
        notes.push(format!("{names} may write impls that are not shown"));
    }
    notes
}

/// Explains the marks and the words that the tables use, and no others.
fn write_legend(hierarchy: &Hierarchy, out: &mut dyn Write) -> io::Result<()> {
    let tables = || hierarchy.traits.iter();
    let mut entries = Vec::new();
    if tables().any(|table| table.methods.iter().any(|method| method.is_required)) {
        entries.push(("*", "a required method: the trait has no default for it"));
    }
    for (runs, meaning) in [
        (
            Runs::Own,
            "the type has its own body; without a *, that is an override",
        ),
        (
            Runs::Forwarded,
            "the type only passes the call to a value that it holds",
        ),
        (Runs::Default, "the type runs the body that is in the trait"),
        (
            Runs::Unknown,
            "the source does not say; a macro or a #[cfg] may decide it",
        ),
    ] {
        let mut types = tables().flat_map(|table| &table.implementors);
        if types.any(|implementor| implementor.runs.contains(&runs)) {
            entries.push((runs.word(), meaning));
        }
    }
    if !entries.is_empty() {
        writeln!(out)?;
    }
    for (word, meaning) in entries {
        writeln!(out, "{DIM}{word:>9}  {meaning}{DIM:#}")?;
    }
    Ok(())
}

fn write_wrapped(text: &str, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let options = textwrap::Options::new(WIDTH)
        .subsequent_indent("    ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    for line in textwrap::wrap(&escaped(text), options) {
        writeln!(out, "{style}{line}{style:#}")?;
    }
    Ok(())
}
