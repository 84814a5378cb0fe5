//! Boosted decision trees, in integers, which pick one of several candidates or none. `xtask/python/forest.py` writes them.
//!
//! A file is a run of little-endian 16-bit integers, four to a node: a feature, a threshold, and how far on the node's
//! upper branch is; the lower one is next. A leaf has the feature -1, and its value for a threshold. The fourth number
//! of a tree's first node is its size.

use crate::kb::Relatedness;

/// The value of a feature that does not apply.
pub(crate) const NONE: i32 = -1;

/// A score of this much makes a candidate e times as likely as none being right.
const UNIT: i32 = 4096;

/// After each so many trees, a candidate that trails the best by this much is given up.
const STAGE: usize = 25;
const HOPELESS: i32 = 5 * UNIT;

/// The features of one candidate. Only training needs their names.
#[derive(Clone, Default)]
pub(crate) struct Features {
    pub values: Vec<i16>,
    #[cfg(feature = "training")]
    pub names: Vec<&'static str>,
}

impl Features {
    pub fn put(&mut self, _name: &'static str, value: impl TryInto<i32>) {
        self.values.push(value.try_into().unwrap_or(NONE).clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        #[cfg(feature = "training")]
        self.names.push(_name);
    }

    pub fn maybe(&mut self, name: &'static str, value: Option<impl TryInto<i32>>) {
        self.put(name, value.and_then(|it| it.try_into().ok()).unwrap_or(NONE));
    }

    pub fn related(&mut self, name: &'static str, related: Option<Relatedness>) {
        self.maybe(name, related.map(|it| it.strength));
        self.maybe(name, related.map(|it| it.link as i32));
        self.maybe(name, related.map(|it| it.cosine));
        self.maybe(name, related.and_then(|it| it.listed).map(|it| it as i32));
    }
}

pub(crate) struct Forest(pub &'static [u8]);

impl Forest {
    /// How many times likelier each candidate is to be right than none of them. `competes` says which can be the best.
    pub fn odds(&self, candidates: &[&Features], competes: impl Fn(usize) -> bool) -> Vec<f64> {
        let field = |node: &[u8; 8], at: usize| i16::from_le_bytes([node[2 * at], node[2 * at + 1]]);
        let (mut nodes, mut totals) = (self.0.as_chunks::<8>().0, vec![0; candidates.len()]);
        let mut running = Vec::from_iter(0..candidates.len());
        for tree in 1.. {
            let Some(first) = nodes.first() else { break };
            for &candidate in &running {
                let mut at = 0;
                while let Some(&value) = candidates[candidate].values.get(field(&nodes[at], 0) as usize) {
                    at += if value <= field(&nodes[at], 1) { 1 } else { field(&nodes[at], 2) as usize };
                }
                totals[candidate] += i32::from(field(&nodes[at], 1));
            }
            nodes = &nodes[field(first, 3) as usize..];
            if tree % STAGE == 0 {
                let best = running.iter().filter(|&&it| competes(it)).map(|&it| totals[it]).max();
                running.retain(|&it| Some(totals[it] + HOPELESS) >= best);
            }
        }
        totals.into_iter().map(|it| libm::exp(f64::from(it) / f64::from(UNIT))).collect()
    }
}
