//! The thread that listens to real gamepads, through gilrs.

use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, TryRecvError};
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};
use powderkeg_session::actor::Stamped;
use powderkeg_sim::Direction;

use crate::{PadButton, PadEvent, Pads};

/// Runs until `alive` is disconnected.
pub fn listen_to_pads(commands: &Sender<Stamped>, alive: &Receiver<()>) {
    let mut gilrs = match Gilrs::new() {
        Ok(gilrs) => gilrs,
        Err(error) => return tracing::info!("no gamepads: {error}"),
    };
    let mut pads = Pads::default();
    #[cfg(target_os = "linux")]
    let mut joy_cons = crate::gilrs_joy_cons::JoyCons::default();
    for (id, _) in gilrs.gamepads() {
        pads.translate(id.into(), PadEvent::Plugged);
    }
    while alive.try_recv() != Err(TryRecvError::Disconnected) {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(Some(Duration::from_millis(100))) else {
            continue;
        };
        let pad = gilrs.gamepad(id);
        let events = cfg_select! {
            target_os = "linux" => joy_cons.decode(&pad, event).unwrap_or_else(|| Vec::from_iter(decode(&pad, event))),
            _ => decode(&pad, event),
        };
        for command in events.into_iter().filter_map(|event| pads.translate(id.into(), event)) {
            if !crate::actor::send(commands, command.into()) {
                return;
            }
        }
    }
}

fn decode(pad: &Gamepad<'_>, event: EventType) -> Option<PadEvent> {
    match event {
        EventType::Connected => Some(PadEvent::Plugged),
        EventType::Disconnected => Some(PadEvent::Unplugged),
        EventType::ButtonPressed(pressed, _) => button(pressed).map(PadEvent::Down),
        EventType::ButtonReleased(released, _) => button(released).map(PadEvent::Up),
        EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
            Some(PadEvent::Stick(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)))
        }
        _ => None,
    }
}

fn button(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Way(Direction::Up),
        Button::DPadDown => PadButton::Way(Direction::Down),
        Button::DPadLeft => PadButton::Way(Direction::Left),
        Button::DPadRight => PadButton::Way(Direction::Right),
        Button::South => PadButton::Bomb,
        Button::East | Button::West => PadButton::Item,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        Button::LeftTrigger => PadButton::LeftShoulder,
        Button::RightTrigger => PadButton::RightShoulder,
        Button::LeftThumb => PadButton::StickPress,
        _ => return None,
    })
}
