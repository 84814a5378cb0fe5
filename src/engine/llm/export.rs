//! Conversations in the form that chat models are fine-tuned on.

use crate::dialogue::llm::{Briefing, ChatMessage, ChatRole, Checker, Prompt, Task};
use crate::engine::request::pair;
use crate::engine::{Engine, Error, ErrorCode};
use crate::game::run::{Blank, Run};
use crate::memory::{Use, Variables, Witness};

impl Engine {
    /// Each conversation of a pair: the prompt's standing instructions, and then every turn that had a reply. What was
    /// told in confidence is left out, with the replies that rest on it.
    pub(crate) fn chats(&self, npc: &str, player: &str) -> Result<Vec<Vec<ChatMessage>>, Error> {
        let (game, pair) = (&self.script.game, pair(npc, player)?);
        let faulty = |message| Error::new(ErrorCode::BadGame, message);
        let own = Prompt::new(game.setting.prompt.as_ref()).map_err(faulty)?;
        let prompt = self.writer.as_ref().map_or(&own, |writer| &writer.prompt);
        let character = self.characters.character(npc);
        let mut briefing = Briefing::standing(game, self.npc_name(npc), game.npc(npc), character);
        let secrets = Run::new(game, game.npc(npc), &self.english, &Blank, &mut Variables::default()).locked_secrets();
        briefing.withhold(&Checker::new(&self.english, game, prompt, &secrets));
        briefing.line = "?".into();
        let mut system = prompt.render(&briefing, &Task::new(Use::Reply)).map_err(faulty)?;
        system.retain(|message| message.role == ChatRole::System);

        let (_, mut log) = self.store().load(&pair, 0)?;
        let secret = self.with_library(&pair, |library| library.confidences(&self.english, &log))?;
        log.retain(|(number, record)| {
            !record.said().is_empty() && !record.reply.evidence.iter().chain([number]).any(|it| secret.contains(it))
        });
        let chats = log.chunk_by(|a, b| a.1.conversation == b.1.conversation).map(|turns| {
            let exchanges = turns.iter().flat_map(|(_, record)| {
                let line =
                    if record.witness == Witness::Told { record.text.clone() } else { format!("({})", record.text) };
                [(ChatRole::User, line), (ChatRole::Assistant, record.said().to_owned())]
            });
            system.iter().cloned().chain(exchanges.map(|(role, content)| ChatMessage { role, content })).collect()
        });
        Ok(chats.collect())
    }
}
