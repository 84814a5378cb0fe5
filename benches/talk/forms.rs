//! Lines drawn from forms and word lists, which a file gives as `NAME: one | another`. Each line starts as `LINE`.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

pub fn drawn(file: &'static str, seed: u64) -> impl Iterator<Item = String> {
    let lists = file.lines().filter_map(|line| line.split_once(": "));
    let lists: Vec<(&str, Vec<&str>)> = lists.map(|(name, items)| (name, items.split(" | ").collect())).collect();
    let mut random = SmallRng::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let mut line = "LINE".to_owned();
        while let Some((name, items)) = lists.iter().find(|(name, _)| line.contains(name)) {
            line = line.replacen(name, items.choose(&mut random).unwrap(), 1);
        }
        line
    })
}
