//! Paths, types and lists as plain text.

/// `Plane` for the path `planes::Plane`.
pub fn last_name(label: &str) -> &str {
    label.rsplit("::").next().unwrap_or(label)
}

/// A printed type without its modules: `Arc<Plane>` for `std::sync::Arc<planes::Plane>`.
pub fn without_modules(ty: &str) -> String {
    let mut pieces: Vec<&str> = ty.split("::").collect();
    let last = pieces.pop().unwrap_or_default();
    let is_in_a_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let kept = pieces
        .iter()
        .map(|piece| piece.trim_end_matches(is_in_a_name));
    kept.chain([last]).collect()
}

/// `Plane`, if `ty` is `Box<Plane>` and `wrapper` is `Box`.
pub fn type_inside<'t>(ty: &'t str, wrapper: &str) -> Option<&'t str> {
    ty.strip_prefix(wrapper)?
        .strip_prefix('<')?
        .strip_suffix('>')
}

pub fn is_closure_trait(text: &str) -> bool {
    let name = text.split(['(', '<']).next();
    matches!(name, Some("Fn" | "FnMut" | "FnOnce"))
}

/// `a, b and c`
pub fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
