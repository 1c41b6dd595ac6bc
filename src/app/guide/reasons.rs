//! The ranker's reasons, in words.

use crate::{
    app::browser::text::key,
    context::{Context, TimeOfDay},
    pack::Guide,
    sights::{Facet, Reason, Request},
    t,
};

pub fn worded(reason: &Reason, guide: &Guide, request: &Request) -> Option<String> {
    let share = |percent: u8| f32::from(percent) / 100.0;
    let message = key("reason", reason);
    Some(match *reason {
        Reason::Walk { minutes } => t!(&message, n = minutes.max(1)),
        Reason::Follows { sight, percent } => {
            t!(&message, name = &guide.sights[sight].name, share = share(percent))
        }
        Reason::Popular { percent } => t!(&message, share = share(percent)),
        Reason::Busier { facet, .. } => busier(facet, guide, request.contexts.first()?)?,
        _ => t!(&message),
    })
}

/// "Busier in the morning"
fn busier(facet: Facet, guide: &Guide, context: &Context) -> Option<String> {
    let southern = guide.centre.is_southern();
    let when: &str = match facet {
        Facet::Time => context.hour.map(TimeOfDay::of_hour).or(context.time)?.into(),
        Facet::Season => {
            context.month.map(|month| month.season(southern)).or(context.season)?.into()
        }
        Facet::Weather => context.weather?.into(),
    };
    Some(t!(&key("busier", when)))
}
