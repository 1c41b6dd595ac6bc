#[derive(clap::Args)]
pub struct Cluster {}

impl Cluster {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this command is not built yet")
    }
}
