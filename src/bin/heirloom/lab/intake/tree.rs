//! What a path holds, with every archive in it opened as if it were a folder.

use std::collections::BTreeMap;

use super::entry::Kind;

const MOST_ENTRIES: usize = 200_000;
/// A folder with this many entries is more than a lab.
const CROWDED: usize = 500;

pub struct Node {
    kind: Kind,
    /// Boxed, because a map makes room for eleven at a time.
    children: BTreeMap<String, Box<Node>>,
    /// Itself and all below it.
    size: usize,
}

impl Node {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            children: BTreeMap::new(),
            size: 1,
        }
    }

    /// The files and empty folders below it, each with its path, in the order of a walk.
    pub fn flatten(self, path: &[String], list: &mut Vec<(Vec<String>, Kind)>) {
        if self.children.is_empty() {
            return list.push((path.to_vec(), self.kind));
        }
        // A teacher's pack has its private tests under the exercises' names.
        let is_a_pack = self.children.contains_key("info.toml");
        for (name, child) in self.children {
            if !(is_a_pack && name == "private") {
                child.flatten(&[path, &[name]].concat(), list);
            }
        }
    }

    pub fn get(&self, path: &[String]) -> Option<&Node> {
        path.iter()
            .try_fold(self, |node, name| Some(&**node.children.get(name)?))
    }

    /// Whether `path` is, or is inside, something that was refused.
    pub fn refuses(&self, path: &[String]) -> bool {
        let below = path.first().and_then(|name| self.children.get(name));
        matches!(self.kind, Kind::Refused(_))
            || below.is_some_and(|child| child.refuses(&path[1..]))
    }

    /// Adds an entry. Past the limit the most crowded folder pays, so that the others need not.
    pub fn add(&mut self, path: &[String], kind: Kind) {
        self.put(path, kind);
        if self.size > MOST_ENTRIES {
            let cause = "it has too many files: one PATH may hold 200,000";
            self.put(&self.most_crowded(), Kind::Refused(cause.to_owned()));
        }
    }

    fn put(&mut self, path: &[String], kind: Kind) {
        let Some((name, rest)) = path.split_first() else {
            // An archive may list a folder after its files, and even list it as a file.
            if self.children.is_empty() || matches!(kind, Kind::Refused(_)) {
                *self = Self::new(kind);
            }
            return;
        };
        match self.kind {
            Kind::Folder | Kind::OtherFile => self.kind = Kind::Folder,
            _ => return,
        }
        self.size -= self.children.get(name).map_or(0, |child| child.size);
        let child = self.children.entry(name.clone());
        let child = child.or_insert_with(|| Box::new(Self::new(Kind::Folder)));
        child.put(rest, kind);
        self.size += child.size;
    }

    fn most_crowded(&self) -> Vec<String> {
        match self.children.iter().max_by_key(|(_, child)| child.size) {
            Some((name, child)) if child.size >= CROWDED => {
                [vec![name.to_owned()], child.most_crowded()].concat()
            }
            _ => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_limit_only_the_crowded_folder_is_refused() {
        let path = |text: &str| text.split('/').map(String::from).collect::<Vec<_>>();
        let mut tree = Node::new(Kind::Folder);
        tree.add(&path("class/ana/notes"), Kind::OtherFile);
        for number in 0..MOST_ENTRIES {
            tree.add(&path(&format!("class/pau/junk/{number}")), Kind::OtherFile);
        }
        assert!(tree.refuses(&path("class/pau/junk/1")));
        assert_eq!(tree.size, 6);
    }
}
