//! The names that `equals`, `hashCode` and `compareTo` are given when they are ported as ordinary methods.

use crate::learn::outline::Function;

/// Each is written as [`plain_name`] gives it.
pub struct Names {
    /// Python's and Java's names, and std's.
    pub usual: &'static [&'static str],
    /// Other names that say the same.
    similar: &'static [&'static str],
    /// Looser names, and those in Spanish and Catalan.
    rare: &'static [&'static str],
}

pub const EQUALS: Names = Names {
    usual: &["equals", "eq"],
    similar: &["equal", "isequal", "equalto", "isequalto"],
    rare: &[
        "sameas", "issame", "igual", "iguales", "iguals", "iguala", "esigual", "esiguala",
    ],
};
pub const HASH_CODE: Names = Names {
    usual: &["hashcode", "hash"],
    similar: &["gethashcode"],
    rare: &[],
};
pub const ORDER: Names = Names {
    usual: &["compareto", "cmp", "lt", "gt", "le", "ge", "partialcmp"],
    similar: &["compare", "lessthan"],
    rare: &[
        "comparewith",
        "islessthan",
        "comparar",
        "compara",
        "compararcon",
        "comparara",
        "compararamb",
        "comparaamb",
        "menorque",
        "esmenorque",
        "esmenor",
    ],
};

impl Names {
    /// All but the rare ones, the most usual first.
    pub fn likely(&self) -> Vec<&'static str> {
        [self.usual, self.similar].concat()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.likely().contains(&name) || self.rare.contains(&name)
    }
}

/// A method's name in lower case and without `_`, so that `compareTo` and `compare_to` are alike.
pub fn plain_name(method: &Function) -> String {
    method.name.replace('_', "").to_lowercase()
}
