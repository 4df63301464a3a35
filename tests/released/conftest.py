from tests.web.conftest import app, make_app

__all__ = ["app", "make_app"]
