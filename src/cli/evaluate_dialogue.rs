#[derive(clap::Args)]
pub struct EvaluateDialogue {}

impl EvaluateDialogue {
    pub fn run(self) -> anyhow::Result<()> {
        anyhow::bail!("this command is not built yet")
    }
}
