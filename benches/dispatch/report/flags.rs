//! Reads a flag that Criterion has already checked, but keeps to itself.

/// The value in `--flag value`, `--flag=value`, `-f value` or `-fvalue`, under any of `names`.
pub fn value_of(arguments: &[String], names: &[&str]) -> Option<String> {
    arguments.iter().enumerate().find_map(|(index, argument)| {
        names
            .iter()
            .find_map(|name| match argument.strip_prefix(name)? {
                "" => arguments.get(index + 1).cloned(),
                rest if name.starts_with("--") => rest.strip_prefix('=').map(String::from),
                rest => Some(rest.trim_start_matches('=').to_owned()),
            })
    })
}
