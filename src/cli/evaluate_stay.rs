#[derive(clap::Args)]
pub struct EvaluateStay {}

impl EvaluateStay {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this command is not built yet")
    }
}
