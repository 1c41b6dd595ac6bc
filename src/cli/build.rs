#[derive(clap::Args)]
pub struct Build {}

impl Build {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this command is not built yet")
    }
}
