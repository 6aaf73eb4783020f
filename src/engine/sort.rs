//! One copy of the standard sort for all types. A copy for each would be 1 to 2 kB of download.

use std::cmp::Ordering;

/// As the slice's `sort_by`, and as stable.
pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps_to_sort(items.len(), &|a, b| compare(&items[a], &items[b]));
    for (place, other) in swaps.into_iter().enumerate() {
        items.swap(place, other);
    }
}

pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

/// For each place in turn, the place to swap it with.
fn swaps_to_sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that began in an earlier place has been swapped on from there.
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn it_agrees_with_the_standard_stable_sort(keys in prop::collection::vec(0..8u8, 0..60)) {
            let mut ours = Vec::from_iter(keys.into_iter().enumerate());
            let mut standard = ours.clone();
            super::by_key(&mut ours, |item| item.1);
            standard.sort_by_key(|item| item.1);
            prop_assert_eq!(ours, standard);
        }
    }
}
