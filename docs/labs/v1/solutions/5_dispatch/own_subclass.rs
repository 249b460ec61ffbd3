// Design a subclass yourself, with all that you have learned.

trait Plane: dyn_clone::DynClone {
    fn id(&self) -> &str;
    fn row_count(&self) -> usize;
    fn is_free(&self, row: usize, letter: char) -> bool;

    /// Takes the seat if it is free, and returns whether it was.
    fn book(&mut self, row: usize, letter: char) -> bool;

    fn describe(&self) -> String {
        describe_plane(self)
    }
}

dyn_clone::clone_trait_object!(Plane);

fn describe_plane<P: Plane + ?Sized>(plane: &P) -> String {
    let free_in = |row| {
        ('A'..='F')
            .filter(|&letter| plane.is_free(row, letter))
            .count()
    };
    let free: usize = (0..plane.row_count()).map(free_in).sum();
    format!("{}, free seats: {free}", plane.id())
}

#[derive(Clone)]
struct Avio {
    id: String,
    rows: usize,
    taken: Vec<(usize, char)>,
}

impl Avio {
    fn new(id: &str, rows: usize) -> Self {
        Self {
            id: id.to_owned(),
            rows,
            taken: Vec::new(),
        }
    }
}

impl Plane for Avio {
    fn id(&self) -> &str {
        &self.id
    }

    fn row_count(&self) -> usize {
        self.rows
    }

    fn is_free(&self, row: usize, letter: char) -> bool {
        row < self.rows && !self.taken.contains(&(row, letter))
    }

    fn book(&mut self, row: usize, letter: char) -> bool {
        let was_free = self.is_free(row, letter);
        if was_free {
            self.taken.push((row, letter));
        }
        was_free
    }
}

#[derive(Clone)]
struct AvioCrew {
    base: Avio,
    crew_rows: usize,
}

impl AvioCrew {
    fn new(id: &str, rows: usize, crew_rows: usize) -> Result<Self, String> {
        if crew_rows > rows {
            return Err(format!("{crew_rows} crew rows do not fit in {rows} rows"));
        }
        Ok(Self {
            base: Avio::new(id, rows),
            crew_rows,
        })
    }
}

impl Plane for AvioCrew {
    fn id(&self) -> &str {
        self.base.id()
    }

    fn row_count(&self) -> usize {
        self.base.row_count()
    }

    fn is_free(&self, row: usize, letter: char) -> bool {
        row < self.row_count() - self.crew_rows && self.base.is_free(row, letter)
    }

    // The base asks its own `is_free`, which knows nothing of the crew. So ask ours first.
    fn book(&mut self, row: usize, letter: char) -> bool {
        self.is_free(row, letter) && self.base.book(row, letter)
    }

    fn describe(&self) -> String {
        format!("{}, crew rows: {}", describe_plane(self), self.crew_rows)
    }
}

fn main() {}
