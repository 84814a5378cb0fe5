#nullable enable
using System;
using System.Collections.Generic;

namespace Listener
{
    /// <summary>
    /// An op of the protocol. Its fields are read when it is sent, so it can be changed and sent again.
    /// </summary>
    /// <typeparam name="T">What comes back.</typeparam>
    public abstract class Request<T> where T : Result, new()
    {
        private readonly Dictionary<string, object?> fields = new Dictionary<string, object?>();

        private protected Request(string op) => fields["op"] = op;

        private protected Request(string op, string npc, string player) : this(op)
        {
            Require(nameof(npc), npc);
            Require(nameof(player), player);
        }

        /// <summary>A field that is left out while it is null.</summary>
        private protected object? this[string name]
        {
            get => fields.GetValueOrDefault(name);
            set
            {
                if (value == null)
                {
                    fields.Remove(name);
                }
                else
                {
                    fields[name] = value;
                }
            }
        }

        /// <summary>The request as JSON.</summary>
        /// <exception cref="ArgumentException">It holds a value that JSON cannot.</exception>
        public override string ToString() => Json.Write(fields);

        private protected void Require(string name, object value) =>
            fields[name] = value ?? throw new ArgumentNullException(name);

        private protected void PutEvenIfNull(string name, object? value) => fields[name] = value;
    }

    /// <summary>A request that adds a turn to memory.</summary>
    /// <typeparam name="T">What comes back.</typeparam>
    public abstract class TurnRequest<T> : Request<T> where T : Result, new()
    {
        private protected TurnRequest(string op, string player, string text) : base(op)
        {
            Require(nameof(player), player);
            Require(nameof(text), text);
        }

        /// <summary>The game's clock. Left out, it is the player's last, or else anyone's.</summary>
        public DateTime? Time { get => (DateTime?)this["time"]; set => this["time"] = value; }

        /// <summary>A request sent again with the same key gets the first result, and is applied once.</summary>
        public string? RetryKey { get => (string?)this["retry_key"]; set => this["retry_key"] = value; }
    }

    /// <summary>A request that adds a turn to one character's memory.</summary>
    /// <typeparam name="T">What comes back.</typeparam>
    public abstract class LineRequest<T> : TurnRequest<T> where T : Result, new()
    {
        private protected LineRequest(string op, string npc, string player, string text) : base(op, player, text) =>
            Require(nameof(npc), npc);

        /// <summary>The game's situation: a text, or a dictionary of facts. Left out, it is as it was.</summary>
        public object? Context { get => this["context"]; set => this["context"] = value; }
    }
}
