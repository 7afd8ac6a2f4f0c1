"""Usage: tls_relay.py PORT, in a folder with server.pem

Speaks TLS for the plain server at PORT on loopback. Prints its own port, and ends when its standard input does.
"""
import asyncio
import contextlib
import ssl
import sys


async def pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    with contextlib.suppress(OSError), contextlib.closing(sink):
        while piece := await source.read(65536):
            sink.write(piece)


async def relay(client_in: asyncio.StreamReader, client_out: asyncio.StreamWriter) -> None:
    server_in, server_out = await asyncio.open_connection("127.0.0.1", int(sys.argv[1]))
    await asyncio.gather(pump(client_in, server_out), pump(server_in, client_out))


async def main() -> None:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain("server.pem")
    server = await asyncio.start_server(relay, "127.0.0.1", 0, ssl=tls)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)


asyncio.run(main())
