"""What the experts at games of tricks share: imagined deals, rollouts, playbooks and search."""
