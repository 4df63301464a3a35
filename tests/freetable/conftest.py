from tests.web.conftest import app, make_app, visitor

__all__ = ["app", "make_app", "visitor"]
