//! Goes round a list for ever. The header's lines and Reflex's faces both turn on it.

/// A non-empty list of anything (text, numbers, views, functions), with one item current.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cycle<T> {
    items: Vec<T>,
    turns: u32,
}

impl<T> Cycle<T> {
    /// # Panics
    /// If `items` is empty, since nothing could be current.
    pub fn new(items: Vec<T>) -> Self {
        assert!(!items.is_empty(), "a cycle needs at least one item");
        Self { items, turns: 0 }
    }

    pub fn current(&self) -> &T {
        &self.items[self.index()]
    }

    /// The current item's place in the list.
    pub fn index(&self) -> usize {
        self.turns as usize % self.items.len()
    }

    /// How often it has advanced. This tells a new turn from the last when their items are equal.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Moves to the next item, and after the last to the first.
    pub fn advance(&mut self) {
        self.turns += 1;
    }

    /// The items, for reordering between rounds.
    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turn<T: Clone>(items: Vec<T>, count: usize) -> Vec<T> {
        let mut cycle = Cycle::new(items);
        let mut next = || {
            let item = cycle.current().clone();
            cycle.advance();
            item
        };
        (0..count).map(|_| next()).collect()
    }

    #[test]
    fn it_cycles_for_ever_in_order() {
        assert_eq!(turn(vec![1, 2, 3], 7), [1, 2, 3, 1, 2, 3, 1]);
    }

    #[test]
    fn it_is_generic_over_text_and_functions() {
        assert_eq!(turn(vec!["a", "b"], 3), ["a", "b", "a"]);
        let functions: Vec<fn(i32) -> i32> = vec![|n| n + 1, |n| n * 10];
        let results = turn(functions, 3).into_iter().map(|function| function(2));
        assert_eq!(Vec::from_iter(results), [3, 20, 3]);
    }

    #[test]
    #[should_panic(expected = "at least one item")]
    fn it_refuses_an_empty_list() {
        Cycle::<u8>::new(Vec::new());
    }
}
