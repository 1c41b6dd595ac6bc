//! The three ways online: a WordPress plugin, a site of its own, or the pack and a snippet.

use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::{
        browser::settings::Setting,
        components::{Control, Input, element, live, section, text},
    },
    studio::{
        page::{
            browser::{copy, download, embed_script},
            parts::remark,
            state::Studio,
            wording,
        },
        protocol::{Contents, Export, Job},
    },
    t,
};

pub fn view(studio: Studio, pack: &Contents) -> AnyView {
    let project = studio.project.get();
    let slug = project.slug(project.current);
    let shortcode = match project.cities.len() {
        1 => "[sojourn_guide]".into(),
        _ => format!("[sojourn_guide guide=\"{slug}\"]"),
    };
    let wordpress = vec![
        remark(t!("studio.wordpress.note")),
        export(studio, "studio.wordpress.download", "sojourn-guide.zip".into(), || {
            Export::WordPress
        }),
        steps([t!("studio.wordpress.upload"), t!("studio.wordpress.write")]),
        code(studio, t!("studio.wordpress.shortcode"), shortcode),
    ];
    let own_site = || Export::Site { language: Setting::Language.get() };
    let site = vec![
        remark(t!("studio.site.note")),
        export(studio, "studio.site.download", format!("{slug}-site.zip"), own_site),
        steps([t!("studio.site.upload"), t!("studio.site.link")]),
    ];
    let ways = vec![
        section("wordpress", t!("studio.wordpress.title"), wordpress),
        section("site", t!("studio.site.title"), site),
        section("snippet", t!("studio.snippet.title"), snippet(studio, pack, slug + ".sojourn")),
    ];
    element("div", "ways-online", ways)
}

fn snippet(studio: Studio, pack: &Contents, file: String) -> Vec<AnyView> {
    let (blob, name) = (pack.0.clone(), file.clone());
    let kilobytes = (blob.size() / 1e3).ceil();
    let save = Control::new("button primary", t!("studio.snippet.download")).icon("download");
    let save = save
        .on_press(move || download(name.clone(), "application/octet-stream", blob.clone().into()));
    let address = Input {
        placeholder: Some(format!("/files/{file}")),
        ..Input::new("text", t!("studio.snippet.address"), studio.pack_address.get())
    };
    let html = live(move || {
        let address = studio.pack_address.get();
        let address = Some(address.trim()).filter(|typed| !typed.is_empty()).unwrap_or(&file);
        let title = studio.city(|city| city.recipe.name.clone());
        let html = studio.look.read().snippet(&embed_script(), address, &title);
        code(studio, t!("studio.snippet.code"), html)
    });
    vec![
        remark(t!("studio.snippet.note")),
        save,
        steps([t!("studio.snippet.upload", size = kilobytes), t!("studio.snippet.paste")]),
        address.on_input(move |address| studio.pack_address.set(address)),
        html,
    ]
}

fn steps(steps: [String; 2]) -> AnyView {
    element("ol", "numbered", steps.map(|step| text("li", "", step)).into())
}

fn export(studio: Studio, label: &str, file: String, export: fn() -> Export) -> AnyView {
    Control::new("button primary", t!(label)).icon("download").on_press(move || {
        let (job, file) = (Job::Export(export(), studio.look.get_untracked()), file.clone());
        spawn_local(async move {
            match studio.client.ask(job).await {
                Ok(Contents(archive)) => download(file, "application/zip", archive.into()),
                Err(fault) => studio.notice.set(Some(wording::fault(&fault))),
            }
        });
    })
}

/// Text to be copied.
fn code(studio: Studio, label: String, code: String) -> AnyView {
    let is_copied = RwSignal::new(false);
    let shown = text("code", "", code.clone());
    let button = live(move || {
        let (code, is_done) = (code.clone(), is_copied.get());
        let button =
            Control::new("plain", t!(if is_done { "studio.copied" } else { "studio.copy" }));
        button.icon(if is_done { "check" } else { "copy" }).about(&label).on_press(move || {
            let code = code.clone();
            spawn_local(async move {
                match copy(&code).await {
                    Ok(()) => {
                        is_copied.try_set(true);
                        studio.announcement.set(t!("studio.copied"));
                    }
                    Err(_) => studio.notice.set(Some(t!("studio.not_copied"))),
                }
            });
        })
    });
    element("div", "code", vec![shown, button])
}
