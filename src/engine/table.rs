//! The transposition table.

#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub score: i16,
    /// The number of the best move.
    pub best: u16,
    pub depth: i8,
    pub bound: Bound,
}

pub struct Table(Vec<Entry>);

impl Table {
    /// With room for about so many positions, within 8 MiB.
    pub fn new(positions: u64) -> Table {
        Table(vec![
            Entry::default();
            positions.clamp(64, 1 << 19).next_power_of_two()
                as usize
        ])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.slot(key)]).filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = entry;
    }
}
