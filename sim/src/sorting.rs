//! One sort for all short lists. The standard library's is compiled anew for each call, which adds more than a kilobyte
//! to the browser game's download every time.

use std::cmp::Ordering;

pub trait OrderBy<T> {
    /// Sorts by a key, and keeps ties in their order. It allocates, so the rules and the bots use the library's sort.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        sort(keys.len(), &|one, other| keys[one].cmp(&keys[other]), &mut |one, other| self.swap(one, other));
    }
}

/// `compare` takes the indices that two things had at the start, and `swap` those that they have now.
#[inline(never)]
fn sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering, swap: &mut dyn FnMut(usize, usize)) {
    let mut sources: Vec<usize> = (0..count).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..count {
        // What began in an earlier place has been swapped away from there.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
        swap(place, sources[place]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort_on_every_short_list() {
        for digits in 0..4_u32.pow(6) {
            let mut ours: Vec<(u32, u32)> = (0..6).map(|place| (digits >> (2 * place) & 3, place)).collect();
            let mut standard = ours.clone();
            ours.order_by(|&(digit, _)| digit);
            standard.sort_by_key(|&(digit, _)| digit);
            assert_eq!(ours, standard);
        }
    }
}
