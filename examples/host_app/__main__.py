"""Start the site, and a Cardwright service for it: python -m examples.host_app"""

import base64
import os
import re
import secrets
import signal
import subprocess
import sys
from pathlib import Path

import click
from flask import Flask
from werkzeug.serving import make_server

from cardwright_client import connect
from examples.host_app.site import set_up


@click.command()
@click.option("--port", default=5000, show_default=True, help="The site's; 0 picks a free one.")
@click.option("--game-port", default=8080, show_default=True, help="Cardwright's.")
@click.option("--data-dir", default="cardwright-data/host-app", type=click.Path(path_type=Path))
def main(port: int, game_port: int, data_dir: Path) -> None:
    """A deployment runs the two apart, and gives both these secrets."""
    data_dir.mkdir(parents=True, exist_ok=True)
    admin_key = _saved_secret(data_dir / "site-admin-key")
    webhook_secret = "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
    app = Flask("examples.host_app")
    site = make_server("127.0.0.1", port, app, threaded=True)
    address = f"http://127.0.0.1:{site.port}"

    environment = os.environ | {
        "CARDWRIGHT_ADMIN_KEYS": admin_key,
        "CARDWRIGHT_API_KEYS": secrets.token_hex(32),  # given to nobody: only the site makes games
        "CARDWRIGHT_WEBHOOK_SECRET": webhook_secret,
        "CARDWRIGHT_WEBHOOK_URL": f"{address}/webhook",
        "CARDWRIGHT_HTTP_PORT": str(game_port),
        "CARDWRIGHT_GRPC_PORT": "0",
        "CARDWRIGHT_DATA_DIR": str(data_dir),
        "no_proxy": "127.0.0.1",  # or notices would go to any proxy that the shell names
    }
    command = [sys.executable, "-m", "cardwright_service", "serve"]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as service:
        try:
            ready = re.search(r"http://\S+", service.stdout.readline() if service.stdout else "")
            if not ready:
                raise click.ClickException("Cardwright did not start.")
            with connect(ready[0], api_key=admin_key) as cardwright:
                secret, users = _saved_secret(data_dir / "site-secret"), data_dir / "users.sqlite3"
                set_up(app, cardwright, ready[0], secret, webhook_secret, users)
                click.echo(f"The site is ready on {address}")
                site.serve_forever()
        finally:
            service.terminate()


def _saved_secret(path: Path) -> str:
    """The daily deal, and each user's one try at it, must outlast a restart."""
    if not path.exists():
        path.touch(0o600)
        path.write_text(secrets.token_hex(32))
    return path.read_text()


main()
