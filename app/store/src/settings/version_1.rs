//! All that a file of version 1 needs. It had default keys for two players, and under X11 it named keys by their labels.

use std::collections::BTreeMap;

use powderkeg_session::settings::{KEY_ACTIONS, KeyLabels, Settings};

const SETS_WITH_DEFAULTS: usize = 2;
const ITEM: usize = KEY_ACTIONS.len() - 1;

/// Whether version 1 had the same default here. Any other default yields silently to a file that uses its key.
pub fn had_default(set: usize, action: usize) -> bool {
    set < SETS_WITH_DEFAULTS && (set, action) != (1, ITEM)
}

/// Whether a file of this version may bind a shared key. An upgrade can move a key to a shared letter's place, which is
/// harmless because that letter's command is in the menus too.
pub fn may_have_moved_to(key: &str, version: i64) -> bool {
    version > 1 && KeyLabels::depends_on_layout(key)
}

/// `key_lines` has the line of each set and action that the file gives. Those that it lacks afterwards get their defaults.
pub fn upgrade(settings: &mut Settings, key_lines: &mut BTreeMap<(usize, usize), usize>) {
    for (set, (keys, defaults)) in settings.keys.into_iter().zip(Settings::default().keys).enumerate() {
        // Version 1 wrote out every key, chosen or not, so a set that has its defaults is taken as unchanged.
        let is_unchanged = keys == [None; 6]
            || (set < SETS_WITH_DEFAULTS
                && keys[..ITEM] == defaults[..ITEM]
                && keys[ITEM].is_none_or(|key| ["E", "RightShift"].contains(&key)));
        if cfg!(not(any(windows, target_os = "macos"))) && !is_unchanged {
            let by_label = (0..keys.len()).filter(|&action| keys[action].is_some_and(KeyLabels::depends_on_layout));
            settings.named_by_label.extend(by_label.map(|action| (set, action)));
        }
        // A later set gets all of its defaults or none.
        let takes_defaults = is_unchanged && defaults.iter().flatten().all(|key| settings.binding(key).is_none());
        for action in (0..keys.len()).filter(|_| set >= SETS_WITH_DEFAULTS) {
            if takes_defaults {
                key_lines.remove(&(set, action));
            } else {
                key_lines.entry((set, action)).or_default();
            }
        }
    }
}
