#nullable enable
using System;
using System.Collections.Generic;

namespace Listener
{
    /// <summary>The kind of a refusal. Later versions may add to these.</summary>
    public enum ErrorCode
    {
        /// <summary>A code that is newer than this wrapper.</summary>
        Other,
        /// <summary>A field or setting is missing, unknown or of the wrong type.</summary>
        BadRequest,
        /// <summary>The C library has no such op.</summary>
        UnknownOp,
        /// <summary>A text is empty or blank.</summary>
        EmptyText,
        /// <summary>A text or a name is past its limit.</summary>
        TooLong,
        /// <summary>The time is no date and time.</summary>
        BadTime,
        /// <summary>There is no such game, file or turn, or no reply to explain.</summary>
        NotFound,
        /// <summary>A game's files have a fault.</summary>
        BadGame,
        /// <summary>A lexicon file has a fault.</summary>
        BadLexicon,
        /// <summary>A snapshot is damaged, truncated or from a newer version.</summary>
        BadSnapshot,
        /// <summary>The memory cannot be opened, read or written.</summary>
        Storage,
        /// <summary>A fault in Listener itself.</summary>
        Internal,
        /// <summary>Audio cannot be read, or holds no speech.</summary>
        BadAudio,
        /// <summary>A model is needed and none is set, or it cannot be used.</summary>
        Model,
        /// <summary>A line cannot be undone, since something later has built on it.</summary>
        Conflict,
    }

    /// <summary>A refusal. Nothing was changed, and the engine can still be used.</summary>
    public sealed class ListenerException : Exception
    {
        private ListenerException(ErrorCode code, string message) : base(message) => Code = code;

        /// <summary>What kind it is. The message gives the cause.</summary>
        public ErrorCode Code { get; }

        internal static ListenerException Of(Dictionary<string, object?> response)
        {
            var error = (Dictionary<string, object?>)response["error"]!;
            Enum.TryParse(((string)error["code"]!).Replace("_", ""), ignoreCase: true, out ErrorCode code);
            return new ListenerException(code, (string)error["message"]!);
        }
    }
}
