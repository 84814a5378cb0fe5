#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Listener
{
    /// <summary>An open engine in the C library. Releasing it finishes the engine's work.</summary>
    internal sealed class EngineHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        // Made here and not by the marshaller, whose use of a constructor Unity's code stripping cannot see.
        public EngineHandle(IntPtr engine) : base(ownsHandle: true) => SetHandle(engine);

        protected override bool ReleaseHandle()
        {
            Native.Close(handle);
            return true;
        }
    }

    /// <summary>The functions of <c>listener.h</c>, with their text converted and freed.</summary>
    internal static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "listener_c";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        public static string Version() => Marshal.PtrToStringUTF8(listener_version());

        public static EngineHandle Open(string settings)
        {
            var engine = listener_open(Encode(settings), out var error);
            return engine != IntPtr.Zero
                ? new EngineHandle(engine)
                : throw ListenerException.Of(Json.Read(Take(error)));
        }

        public static string Request(EngineHandle engine, string request) =>
            Take(listener_request(engine, Encode(request)));

        public static ulong Submit(EngineHandle engine, string request) => listener_submit(engine, Encode(request));

        public static string? Poll(EngineHandle engine, ulong ticket)
        {
            var response = listener_poll(engine, ticket);
            return response == IntPtr.Zero ? null : Take(response);
        }

        public static void Close(IntPtr engine) => listener_close(engine);

        // Half of a surrogate pair, as a text box leaves when it cuts an emoji, becomes U+FFFD.
        private static byte[] Encode(string json) => Encoding.UTF8.GetBytes(json + '\0');

        private static string Take(IntPtr text)
        {
            try
            {
                return Marshal.PtrToStringUTF8(text);
            }
            finally
            {
                listener_free(text);
            }
        }

        [DllImport(Library, CallingConvention = C)]
        private static extern IntPtr listener_version();

        [DllImport(Library, CallingConvention = C)]
        private static extern IntPtr listener_open(byte[] settings, out IntPtr error);

        [DllImport(Library, CallingConvention = C)]
        private static extern IntPtr listener_request(EngineHandle engine, byte[] request);

        [DllImport(Library, CallingConvention = C)]
        private static extern ulong listener_submit(EngineHandle engine, byte[] request);

        [DllImport(Library, CallingConvention = C)]
        private static extern IntPtr listener_poll(EngineHandle engine, ulong ticket);

        [DllImport(Library, CallingConvention = C)]
        private static extern void listener_free(IntPtr text);

        [DllImport(Library, CallingConvention = C)]
        private static extern void listener_close(IntPtr engine);
    }
}
