//! Drawing a game's pages as a browser would ask for them, to find their faults.

use crate::host;
use crate::play::View;
use crate::script::halt::Halt;
use crate::script::page::{Action, Control, Part};

/// Of each listed page's links, besides which every page gets a detail that makes no sense.
const LINKS_FOLLOWED: usize = 3;
const NONSENSE: &str = "-1 x";

/// What is wrong with the pages as the game stands. `visit` picks the links that are followed.
pub fn all_pages(view: &View, visit: usize) -> Result<(), Halt> {
    view.pages().tabs()?;
    inspect(view, "banner", &view.pages().banner()?, &mut Vec::new())?;
    for page in &view.rules().manifest.site.pages {
        let links = draw(view, &page.name)?;
        let chosen = links.iter().cycle().skip(visit * LINKS_FOLLOWED).take(LINKS_FOLLOWED.min(links.len()));
        chosen.chain([&format!("{}/{NONSENSE}", page.name)]).try_for_each(|address| draw(view, address).map(drop))?;
    }
    Ok(())
}

/// Returns the page's links. A page may refuse, as a command may.
fn draw(view: &View, address: &str) -> Result<Vec<String>, Halt> {
    let mut links = Vec::new();
    match view.pages().draw(address) {
        Ok(Some(drawn)) => inspect(view, address, &drawn.parts, &mut links)?,
        Err(fault @ Halt::Fault(_)) => return Err(fault),
        _ => {}
    }
    let is_known = |link: &&String| {
        let name = link.split('/').next().unwrap_or_default();
        name.is_empty()
            || name.starts_with('~')
            || view.rules().manifest.site.pages.iter().any(|page| page.name == name)
    };
    match links.iter().find(|link| !is_known(link)) {
        Some(link) => Err(Halt::Rejected(format!("the page `{address}` links to `{link}`, which is no page."))),
        None => Ok(links),
    }
}

fn inspect<'a>(
    view: &View,
    address: &str,
    parts: impl IntoIterator<Item = &'a Part>,
    links: &mut Vec<String>,
) -> Result<(), Halt> {
    for part in parts {
        let problem = match part {
            Part::Control(control) => control_problem(view, control, links),
            Part::Output(line) => unknown_command(view, line),
            Part::Diagram(diagram) => {
                links.extend(diagram.spots.iter().filter_map(|spot| spot.link.clone()));
                diagram.spots.iter().find_map(|spot| unknown_command(view, spot.command.as_ref()?))
            }
            Part::Map(map) => {
                let square = map.cursor.or(map.focus).unwrap_or(0).to_string();
                links.extend(
                    map.clicks
                        .iter()
                        .filter_map(|click| Some(click.target.link.as_ref()?.replace("{square}", &square))),
                );
                map.clicks.iter().find_map(|click| unknown_command(view, click.target.command.as_ref()?))
            }
            _ => None,
        };
        problem.map_or(Ok(()), |problem| Err(Halt::Rejected(format!("on the page `{address}`, {problem}"))))?;
        inspect(view, address, part.inner(), links)?;
    }
    Ok(())
}

fn control_problem(view: &View, Control { action, look, .. }: &Control, links: &mut Vec<String>) -> Option<String> {
    links.extend(look.then.clone());
    let line = match action {
        Action::Visit(address) => {
            links.push(address.clone());
            return None;
        }
        Action::Run(line) | Action::FillIn(line) => line,
    };
    let blanks = view.blanks(line).ok();
    let stray = look
        .fields
        .keys()
        .find(|field| blanks.as_ref().is_some_and(|blanks| blanks.iter().all(|(name, _)| name != field)));
    unknown_command(view, line)
        .or_else(|| stray.map(|field| format!("`{line}` has no argument `{field}` left to fill in.")))
}

/// A command that is closed just now may be open in another mode, or in a shared world.
fn unknown_command(view: &View, line: &str) -> Option<String> {
    let head = line.split_whitespace().next().unwrap_or_default();
    let is_known = view.command(line).is_some()
        || view.rules().manifest.commands.iter().chain(&host::declarations()).any(|command| command.head() == head);
    (!is_known).then(|| format!("`{line}` is no command."))
}
