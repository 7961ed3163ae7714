//! What the world map says of the stage that is being looked at.

use powderkeg_sim::content::Objective;
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::setup::Difficulty;
use powderkeg_words::{Text, text};

use super::Choice;
use super::atlas::Campaign;
use crate::profile::StageRecord;
use crate::ui::{Font, Layout, Pen, Rect, Widget, colour, duration};

/// The least width of the part that tells of the stage. The story has the rest.
const STAGE_WIDTH: i32 = 146;
const LINE: i32 = 8;

pub(super) fn layout(
    page: &mut Layout<Choice>,
    panel: Rect,
    (campaign, stage): (&Campaign, usize),
    record: Option<StageRecord>,
    is_open: bool,
) {
    let map = &campaign.maps[stage];
    let (x, y) = (panel.x + 5, panel.y + 3);
    page.card(panel, colour::BRONZE);
    let title = format!("{}  {}", stage + 1, page.say(campaign.stage_name(stage)));
    page.text(Font::Plain.fit(&title, STAGE_WIDTH - 8), x, y, Pen::plain(colour::GOLD));
    let par = match map.objective() {
        Objective::Survive => text!("atlas-par-survive", time = duration(map.par().0)),
        _ => text!("atlas-par", time = duration(map.par().0)),
    };
    let stars = record.map(|record| record.stars).unwrap_or_default();
    let tasks = [Text::from(map.objective().order()), par, map.deed().order()].map(|task| page.say(task));
    let width = tasks.iter().map(|task| Font::Small.width(task) + 19).fold(STAGE_WIDTH, i32::max);
    let stride = page.or_for_thumbs(11, 9);
    for (line, (star, task)) in (1..).zip(Stars::THREE.into_iter().zip(tasks)) {
        let (y, at) = (y + 1 + line * stride, (x, y + line * stride));
        page.add(Widget::Icon { name: "star", at });
        if stars.needed_assist(star) {
            page.add(Widget::Icon { name: "assist", at: (at.0 + 4, at.1 + 4) });
        }
        if !stars.has(star) {
            page.add(Widget::Tint { rect: Rect::new(at.0, at.1, 9, 9), colour: colour::PANEL, opacity: 200 });
        }
        page.text(task, x + 12, y, Pen::small(if stars.has(star) { colour::CREAM } else { colour::MUTED }));
    }
    let story = Rect::new(panel.x + width + 5, y + 1, panel.w - width - 10, panel.h - 7);
    page.add(Widget::Fill { rect: Rect { x: story.x - 5, w: 1, ..story }, colour: colour::SLATE });
    let (state, tone) = match record {
        Some(it) => {
            let cleared = match it.hardest {
                Difficulty::Easy => text!("atlas-cleared-easy"),
                Difficulty::Normal => text!("atlas-cleared-normal"),
                Difficulty::Hard => text!("atlas-cleared-hard"),
            };
            let hearts = stars.needed_assist(Stars::CLEAR).then_some(text!("atlas-with-hearts"));
            let remark = hearts.or(stars.has(Stars::SECRET).then_some(text!("atlas-secret-found")));
            (Text::series([cleared].into_iter().chain(remark)), colour::GREEN)
        }
        None if is_open => (text!("atlas-not-cleared"), colour::SKY),
        None => (text!("atlas-not-reached"), colour::RED),
    };
    let name = Font::Small.fit(&page.say(&campaign.name), story.w - Font::Small.width(&page.say(&state)) - 8);
    page.text(name, story.x, story.y, Pen::small(colour::GOLD));
    page.text(state, story.right(), story.y, Pen::small(tone).right());
    // A stage that has not been reached keeps its own story to itself.
    let told = if is_open { stage } else { 0 };
    show_story(page, Rect { y: story.y + LINE + 1, h: story.h - LINE - 1, ..story }, campaign, told);
}

/// Shows the last story that is told up to a stage, in as many whole sentences as fit.
fn show_story(page: &mut Layout<Choice>, room: Rect, campaign: &Campaign, stage: usize) {
    let story = campaign.maps[..=stage].iter().rev().find_map(|map| map.keys.story());
    let story = &page.say(story.unwrap_or_default());
    let most = (room.h / LINE) as usize;
    let stops = story.rmatch_indices(['.', '。']).map(|(at, stop)| (at + stop.len(), stop));
    let sentence_ends = stops.filter(|&(end, stop)| stop != "." || story[end..].starts_with(' ')).map(|(end, _)| end);
    let mut wrapped = [story.len()].into_iter().chain(sentence_ends).map(|end| Font::Small.wrap(&story[..end], room.w));
    let lines = wrapped.find(|lines| lines.len() <= most).unwrap_or_else(|| Font::Small.wrap_in(most, story, room.w));
    page.lines(&lines, (room.x, room.y), LINE, Pen::small(colour::CREAM));
}
