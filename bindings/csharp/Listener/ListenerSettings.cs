#nullable enable
using System;
using System.Collections.Generic;

namespace Listener
{
    /// <summary>
    /// How an engine is set up. By default there is no script, and memory lasts as long as the engine.
    /// </summary>
    public sealed class ListenerSettings
    {
        /// <summary>The name of a built-in game. Give at most one of this and the next two.</summary>
        public string? Game { get; set; }

        /// <summary>A folder on disk with a <c>game.yaml</c> or <c>game.json</c>.</summary>
        public string? GameFolder { get; set; }

        /// <summary>A game's files by their paths within its folder, for a game that is packed in an archive.</summary>
        public IDictionary<string, byte[]> GameFiles { get; } = new Dictionary<string, byte[]>();

        /// <summary>The memory file, which is made if it is not there, or a <c>postgres://</c> address.</summary>
        public string? Memory { get; set; }

        /// <summary>Whether each turn waits for the disk, so that it survives a power cut as well as a crash.</summary>
        public bool Durable { get; set; }

        /// <summary>
        /// Which memories and snapshots become this game's: <c>empty</c> ones by default, also <c>unrecorded</c> ones,
        /// which name no game, or <c>any</c>.
        /// </summary>
        public string? Adopt { get; set; }

        /// <summary>Varies the wording. The same requests and seed give the same replies.</summary>
        public ulong? Seed { get; set; }

        /// <summary>The paths of knowledge packs, as made by <c>listener kb import</c>.</summary>
        public IList<string> Packs { get; } = new List<string>();

        /// <summary>A language model. The C library must have been built with the feature <c>llm</c>.</summary>
        public LlmSettings? Llm { get; set; }

        /// <summary>How many pairs' memories stay loaded: 256 by default.</summary>
        public int? ResidentPairs { get; set; }

        /// <summary>How many requests can be carried out at once: 2 by default.</summary>
        public int? Threads { get; set; }

        internal string ToJson() => Json.Write(new Dictionary<string, object?>
        {
            ["game"] = Game,
            ["game_folder"] = GameFolder,
            ["game_files"] = GameFiles.Count > 0 ? GameFiles : null,
            ["memory"] = Memory,
            ["durable"] = Durable,
            ["adopt"] = Adopt,
            ["seed"] = Seed,
            ["packs"] = Packs,
            ["llm"] = Llm?.ToFields(),
            ["resident_pairs"] = ResidentPairs,
            ["threads"] = Threads,
        });
    }

    /// <summary>A language model behind an OpenAI-style server. If it fails, characters speak without it.</summary>
    public sealed class LlmSettings
    {
        private readonly string url;

        /// <summary>For the server at this URL, which usually ends in <c>/v1</c>.</summary>
        public LlmSettings(string url) => this.url = url;

        /// <summary>The model's name, which a server that has only one does not need.</summary>
        public string? Model { get; set; }

        /// <summary>Sent as a bearer token. Players can read a key that ships in a game.</summary>
        public string? Key { get; set; }

        /// <summary>The longest that a turn waits for the model: 20 seconds by default.</summary>
        public TimeSpan? Timeout { get; set; }

        /// <summary>
        /// What it is used for, such as <c>restate</c>, <c>reply</c> and <c>voice</c>: all by default.
        /// </summary>
        public IEnumerable<string>? Uses { get; set; }

        internal Dictionary<string, object?> ToFields() => new Dictionary<string, object?>
        {
            ["url"] = url,
            ["model"] = Model,
            ["key"] = Key,
            ["timeout"] = Timeout?.TotalSeconds,
            ["uses"] = Uses,
        };
    }
}
