#[derive(clap::Args)]
pub struct BuildCatalogue {}

impl BuildCatalogue {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this command is not built yet")
    }
}
