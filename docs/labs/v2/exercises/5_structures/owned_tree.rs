// A tree owns its children, so taking a branch out moves it to a new owner.
//
// In Python:
//
//     class Folder:
//         def __init__(self, name, size, children):
//             self.name, self.size, self.children = name, size, children
//
//         def total(self):
//             return self.size + sum(child.total() for child in self.children)
//
//         def detach(self, name):
//             for child in self.children:
//                 if child.name == name:
//                     self.children.remove(child)
//                     return child
//                 if found := child.detach(name):
//                     return found
//             return None
//
// In Java:
//
//     record Folder(String name, int size, List<Folder> children) {
//         int total() { return size + children.stream().mapToInt(Folder::total).sum(); }
//
//         Folder detach(String name) {
//             for (Folder child : children) {
//                 if (child.name.equals(name)) { children.remove(child); return child; }
//                 Folder found = child.detach(name);
//                 if (found != null) return found;
//             }
//             return null;
//         }
//     }
//
// Write `total(&self) -> u32` and `detach(&mut self, name: &str) -> Option<Folder>`. No two folders
// have the same name. `remove(i)` takes the item at position `i` out of a `Vec`, and returns it.
// The tests check that:
// - `total` adds up the sizes of a folder and of all the folders below it;
// - `detach` takes out the named folder, at any depth, and returns it with all that it holds;
// - the folders that stay keep their order;
// - if no folder below this one has the name, `detach` returns `None` and changes nothing.

// A `Vec` keeps its items outside the struct, so a folder can hold folders without a `Box`.
struct Folder {
    name: String,
    size: u32,
    children: Vec<Folder>,
}

// TODO: Write `impl Folder`, with `total` and `detach`.

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder(name: &str, size: u32, children: Vec<Folder>) -> Folder {
        let name = name.to_owned();
        Folder {
            name,
            size,
            children,
        }
    }

    // home (1)
    //   music (2)
    //   work (4)
    //     rust (8)
    //       labs (16)
    //   photos (32)
    fn home() -> Folder {
        let rust = folder("rust", 8, vec![folder("labs", 16, vec![])]);
        let music = folder("music", 2, vec![]);
        let work = folder("work", 4, vec![rust]);
        let photos = folder("photos", 32, vec![]);
        folder("home", 1, vec![music, work, photos])
    }

    #[test]
    fn the_total_counts_every_level() {
        let home = home();
        assert_eq!(home.total(), 63);
        assert_eq!(home.children[1].total(), 28);
        assert_eq!(home.children[0].total(), 2);
    }

    #[test]
    fn a_child_leaves_and_the_others_keep_their_order() {
        let mut home = home();
        assert_eq!(home.detach("music").unwrap().name, "music");
        assert_eq!(home.children.len(), 2);
        assert_eq!(home.children[0].name, "work");
        assert_eq!(home.detach("photos").unwrap().name, "photos");
    }

    #[test]
    fn a_deep_branch_leaves_with_all_that_it_holds() {
        let mut home = home();
        let mut rust: Folder = home.detach("rust").unwrap();
        assert_eq!((home.total(), rust.total()), (39, 24));
        assert_eq!(rust.detach("labs").unwrap().size, 16);
    }

    #[test]
    fn the_search_reaches_the_lowest_level() {
        let mut home = home();
        assert_eq!(home.detach("labs").unwrap().name, "labs");
        assert_eq!(home.total(), 47);
    }

    #[test]
    fn a_name_that_is_not_below_changes_nothing() {
        let mut home = home();
        assert!(home.detach("games").is_none());
        assert!(home.detach("home").is_none());
        assert_eq!(home.total(), 63);
        assert!(home.detach("lab").is_none());
        assert!(home.detach("").is_none());
    }
}
