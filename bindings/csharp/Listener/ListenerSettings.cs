#nullable enable
using System.Collections.Generic;

namespace Listener
{
    /// <summary>How an engine is set up. By default there is no script, and memory lasts as long as the engine.</summary>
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

        /// <summary>Varies the wording. The same requests and seed give the same replies.</summary>
        public ulong? Seed { get; set; }

        /// <summary>The paths of knowledge packs, as made by <c>listener kb import</c>.</summary>
        public IList<string> Packs { get; } = new List<string>();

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
            ["seed"] = Seed,
            ["packs"] = Packs,
            ["resident_pairs"] = ResidentPairs,
            ["threads"] = Threads,
        });
    }
}
