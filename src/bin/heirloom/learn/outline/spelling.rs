//! Writes a type or a name as people do, with as much of its module's path as is asked for.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::source::is_sign;
use super::{Definition, Namespace, Outline, ScopeId};

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// `Point`
    Name,
    /// `shapes::Point`
    Module,
    /// `geometry::shapes::Point`
    Crate,
}

impl Outline {
    pub fn name_of(&self, definition: Definition, detail: Detail) -> Option<String> {
        let (name, scope) = self.declaration(definition)?;
        let mut path = match detail {
            Detail::Name => Vec::new(),
            Detail::Module | Detail::Crate => self.names.path_to(scope),
        };
        if detail == Detail::Crate {
            path.insert(0, &self.names.crates[self.names[scope].krate].name);
        }
        path.push(name);
        Some(path.join("::"))
    }

    /// Spells a type that is written in `scope`. A bound of `+ '_` is left out.
    pub fn spell(&self, scope: ScopeId, written: &TokenStream, detail: Detail) -> String {
        let tokens: Vec<TokenTree> = written.clone().into_iter().collect();
        let mut rest = &tokens[..];
        let mut text = String::new();
        while let [token, after @ ..] = rest {
            let follows_a_word = text.ends_with(|last: char| last.is_alphanumeric() || last == '_');
            rest = after;
            match token {
                TokenTree::Ident(first) => {
                    let mut path = vec![first.to_string()];
                    while let [colon, other, TokenTree::Ident(next), after @ ..] = rest
                        && is_sign(colon, ':')
                        && is_sign(other, ':')
                    {
                        path.push(next.to_string());
                        rest = after;
                    }
                    text += if follows_a_word { " " } else { "" };
                    text += &self.spell_path(scope, &path, detail);
                }
                TokenTree::Group(group) => {
                    let inside = self.spell(scope, &group.stream(), detail);
                    let follows_a_keyword = text.ends_with("mut")
                        || text.ends_with("const")
                        || follows_a_word && text.contains('\'');
                    text += if follows_a_keyword { " " } else { "" };
                    text += &match group.delimiter() {
                        Delimiter::Bracket => format!("[{inside}]"),
                        Delimiter::Brace => format!("{{ {inside} }}"),
                        _ => format!("({inside})"),
                    };
                }
                TokenTree::Punct(sign) => match (sign.as_char(), after) {
                    ('+', [_, TokenTree::Ident(lifetime), after @ ..]) if lifetime == "_" => {
                        rest = after
                    }
                    ('-', [arrow, after @ ..]) if is_sign(arrow, '>') => {
                        text += " -> ";
                        rest = after;
                    }
                    (sign @ ('+' | '='), _) => text += &format!(" {sign} "),
                    (sign @ (',' | ';'), [_, ..]) => text += &format!("{sign} "),
                    (sign, _) => text.push(sign),
                },
                TokenTree::Literal(literal) => text += &literal.to_string(),
            }
        }
        text
    }

    fn spell_path(&self, scope: ScopeId, path: &[String], detail: Detail) -> String {
        if detail == Detail::Name {
            // The path of `T::Item` is no module's.
            let is_a_module = |name: &&String| name.starts_with(char::is_lowercase);
            let modules = path[..path.len() - 1].iter().take_while(is_a_module);
            return path[modules.count()..].join("::");
        }
        let meaning = self.names.resolve(scope, path, Namespace::Types);
        let local = meaning.and_then(|definition| self.name_of(definition, detail));
        local.unwrap_or(path.join("::"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_are_spelt_as_people_write_them() {
        let outline = Outline::of_text("mod a { pub struct P; } use a::P;");
        let spell =
            |text: &str, detail| outline.spell(ScopeId::default(), &text.parse().unwrap(), detail);
        for plain in [
            "&'a mut [u8]",
            "Box<dyn Fn(u8, T::Item) -> P + Send>",
            "(A, [B; 3])",
            "Box<dyn Iterator<Item = P> + 'a>",
        ] {
            assert_eq!(spell(plain, Detail::Name), plain);
        }
        assert_eq!(
            spell("Box<dyn crate::a::T + '_>", Detail::Name),
            "Box<dyn T>"
        );
        assert_eq!(spell("io::Result<P>", Detail::Module), "io::Result<a::P>");
        assert_eq!(spell("Vec<P>", Detail::Crate), "Vec<main::a::P>");
    }
}
